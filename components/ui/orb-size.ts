import type { Money } from "@/lib/money";

const SMALLEST = { cents: 300, diameter: 12 };
const LARGEST = { cents: 150_000, diameter: 34 };

export const MAX_ORB_DIAMETER = LARGEST.diameter;

/** Roughly how many minor units are worth a cent, where that is far from one. Only ever used for a picture. */
const UNITS_IN_A_CENT: [units: number, currencies: string][] = [
  [10, "BRL CLP CNY CZK DKK HKD KRW MXN NOK SEK ZAR"],
  [50, "EGP INR PHP RUB THB TRY TWD UAH"],
  [300, "HUF PKR VND"],
  [2000, "ARS COP NGN"],
  [15_000, "IDR"],
];

/** In pixels, on a log scale, so that a coffee and the rent share a list. */
export function orbDiameter({ minor, currency }: Money): number {
  const [units = 1] = UNITS_IN_A_CENT.find(([, currencies]) => currencies.includes(currency)) ?? [];
  const cents = Math.min(Math.max(Math.abs(minor) / units, SMALLEST.cents), LARGEST.cents);
  const share = Math.log(cents / SMALLEST.cents) / Math.log(LARGEST.cents / SMALLEST.cents);
  return Math.round(SMALLEST.diameter + share * (LARGEST.diameter - SMALLEST.diameter));
}
