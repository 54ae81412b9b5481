import type { Money } from "@/lib/base/money";
import { roughDollars } from "@/lib/base/money";

const SMALLEST = { cents: 300, diameter: 12 };
const LARGEST = { cents: 150_000, diameter: 34 };

export const MAX_ORB_DIAMETER = LARGEST.diameter;

/** In pixels, on a log scale, so that a coffee and the rent share a list. */
export function orbDiameter(money: Money): number {
  const worth = roughDollars(money) ?? Math.abs(money.minor) / 100;
  const cents = Math.min(Math.max(worth * 100, SMALLEST.cents), LARGEST.cents);
  const share = Math.log(cents / SMALLEST.cents) / Math.log(LARGEST.cents / SMALLEST.cents);
  return Math.round(SMALLEST.diameter + share * (LARGEST.diameter - SMALLEST.diameter));
}
