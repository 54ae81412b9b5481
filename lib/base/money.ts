import { z } from "zod";
import { groupBy, sumOf } from "./collections";
import { roughUnitsPerDollar } from "./currencies";

/** An exact amount: an integer count of the currency's smallest unit. */
export interface Money {
  minor: number;
  currency: string;
}

const KNOWN_CURRENCIES = new Set(Intl.supportedValuesOf("currency"));

// From ISO 4217, not Intl: Intl's digits follow cash habits and change between Node releases.
const NO_DECIMALS = new Set("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF".split(" "));
const THREE_DECIMALS = new Set("BHD IQD JOD KWD LYD OMR TND".split(" "));

/** The currencies that do not have two decimals, by how many they have. */
export const CURRENCIES_BY_DECIMALS = /* @__PURE__ */ new Map([
  [0, NO_DECIMALS],
  [3, THREE_DECIMALS],
]);

export const isCurrency = (code: string): boolean => KNOWN_CURRENCIES.has(code);

// The schemas are marked pure, so that a bundle that uses neither can leave zod out.
export const currencySchema = /* @__PURE__ */ z
  .string()
  .trim()
  .toUpperCase()
  .refine(isCurrency, "Expected a three-letter ISO currency code, such as USD");

const DECIMAL = /^(-?)(\d{1,12})(?:\.(\d+))?$/;

export const isDecimal = (text: string): boolean => DECIMAL.test(text);

export const decimalSchema = /* @__PURE__ */ z
  .string()
  .regex(DECIMAL, 'Expected a decimal string, such as "129.99"');

export function decimalsOf(currency: string): number {
  if (NO_DECIMALS.has(currency)) return 0;
  return THREE_DECIMALS.has(currency) ? 3 : 2;
}

/** "129.99" → 12999, without floating point. Surplus digits round half away from zero. */
export function toMinor(decimal: string, currency: string): number {
  const match = DECIMAL.exec(decimal);
  if (!match) throw new RangeError("Not a decimal amount");
  const [, sign, whole = "", fraction = ""] = match;
  const decimals = decimalsOf(currency);
  const roundsUp = (fraction[decimals] ?? "0") >= "5";
  const size = Number(whole + fraction.slice(0, decimals).padEnd(decimals, "0")) + (roundsUp ? 1 : 0);
  return sign && size > 0 ? -size : size;
}

/** An amount as the API gives it: a decimal string beside its currency. */
export const moneyOf = ({ amount, currency }: { amount: string; currency: string }): Money => ({
  minor: toMinor(amount, currency),
  currency,
});

/** 12999 → "129.99" */
export function toDecimal(minor: number | bigint, currency: string): string {
  const decimals = decimalsOf(currency);
  const digits = String(minor < 0 ? -minor : minor).padStart(decimals + 1, "0");
  const split = digits.length - decimals;
  const fraction = decimals > 0 ? `.${digits.slice(split)}` : "";
  return `${minor < 0 ? "-" : ""}${digits.slice(0, split)}${fraction}`;
}

/** Whether it has no cents. */
export const isRoundSum = ({ minor, currency }: Money): boolean => minor % 10 ** decimalsOf(currency) === 0;

const formatters = new Map<string, Intl.NumberFormat>();

/** "$1,299.00". With `trim`, a whole amount drops its zeros: "$1,299". */
export function formatMoney({ minor, currency }: Money, { trim = false } = {}): string {
  const decimals = decimalsOf(currency);
  const shown = trim && isRoundSum({ minor, currency }) ? 0 : decimals;
  const key = `${currency}${shown}`;
  const formatter =
    formatters.get(key) ??
    new Intl.NumberFormat("en-US", {
      style: "currency",
      currency,
      minimumFractionDigits: shown,
      maximumFractionDigits: shown,
    });
  formatters.set(key, formatter);
  return formatter.format(minor / 10 ** decimals);
}

/** Only for judging sizes. Null when we know no rate. */
export function roughDollars({ minor, currency }: Money): number | null {
  const rate = roughUnitsPerDollar(currency);
  return rate ? Math.abs(minor) / 10 ** decimalsOf(currency) / rate : null;
}

/** One sum for each currency. */
export const sumByCurrency = (amounts: Money[]): Money[] =>
  [...groupBy(amounts, ({ currency }) => currency)].map(([currency, own]) => ({
    currency,
    minor: sumOf(own.map(({ minor }) => minor)),
  }));

// A receipt is read in mills, thousandths of a unit, which hold any currency exactly before it is known.

/** 18420 → "18.42". With no currency, two decimals. */
export function millsToDecimal(mills: number, currency: string | null): string {
  const decimals = currency ? decimalsOf(currency) : 2;
  return (Math.round(mills / 10 ** (3 - decimals)) / 10 ** decimals).toFixed(decimals);
}

export const decimalToMills = (decimal: string): number => Math.round(Number(decimal) * 1000);

/** Minor units as the database gives them. */
export const minorOrNull = (minor: bigint | null): number | null => (minor === null ? null : Number(minor));
