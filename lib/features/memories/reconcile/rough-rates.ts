import { type Money, roughDollars } from "@/lib/base/money";

/** Rates drift over the years, and cards add a margin. */
const RATE_DRIFT = 1.25;

/** Whether one amount could be the other, exchanged. Null when we know no rate. */
export function couldConvert(a: Money, b: Money): boolean | null {
  const [x, y] = [roughDollars(a), roughDollars(b)];
  if (x === null || y === null) return null;
  return Math.max(x, y) <= Math.min(x, y) * RATE_DRIFT;
}
