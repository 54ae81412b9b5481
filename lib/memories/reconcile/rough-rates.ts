import { decimalsOf, type Money } from "@/lib/money";

/** Rough units to the US dollar. They only judge whether two amounts could be one payment; no total uses them. */
const PER_DOLLAR: Record<string, number> = {
  ...{ USD: 1, EUR: 0.89, GBP: 0.76, CHF: 0.87, CAD: 1.36, AUD: 1.48, NZD: 1.63, SGD: 1.33, HKD: 7.8 },
  ...{ SEK: 10, NOK: 10.2, DKK: 6.6, ISK: 132, PLN: 3.9, CZK: 22, HUF: 345, RON: 4.5, ILS: 3.5, AED: 3.67 },
  ...{ JPY: 140, CNY: 7.1, KRW: 1350, TWD: 31, INR: 85, THB: 34, MYR: 4.4, PHP: 56, IDR: 15800, VND: 25000 },
  ...{ MXN: 18.5, BRL: 5.4, CLP: 920, COP: 4000, PEN: 3.7, ZAR: 18, MAD: 9.7 },
};

/** Rates drift over the years, and cards add a margin. */
const RATE_DRIFT = 1.25;

export function roughDollars({ minor, currency }: Money): number | null {
  const rate = PER_DOLLAR[currency];
  return rate ? Math.abs(minor) / 10 ** decimalsOf(currency) / rate : null;
}

/** Whether one amount could be the other, exchanged. Null when we know no rate. */
export function couldConvert(a: Money, b: Money): boolean | null {
  const [x, y] = [roughDollars(a), roughDollars(b)];
  if (x === null || y === null) return null;
  return Math.max(x, y) <= Math.min(x, y) * RATE_DRIFT;
}
