import type { Money } from "@/lib/base/money";
import { roughDollars } from "@/lib/base/money";

/** Where prices change in nature, in rough US dollars. */
export const PRICE = { trivial: 15, small: 30, sizeable: 120, large: 250 };

/** Only to tell small prices from large ones: it is never shown or added. An unknown currency is taken at par. */
export function sizeOf(amount: Money): number {
  return roughDollars(amount) ?? amount.minor / 100;
}

/** A price in another currency is never converted, but this much above a sum, no rate would save it. */
const BEYOND_ANY_RATE = 1.3;

export const isAbove = (price: Money, sum: Money): boolean =>
  price.currency === sum.currency ? price.minor > sum.minor : sizeOf(price) > sizeOf(sum) * BEYOND_ANY_RATE;
