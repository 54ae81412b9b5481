import { listOf, wordSet } from "./word-list";

/**
 * For each currency: rough units to the US dollar, its signs, its English names and its countries' domains.
 * Where several share a sign, the likeliest comes first.
 */
const CURRENCIES: Record<string, [perDollar: number, signs?: string, names?: string, countries?: string]> = {
  USD: [1, "$, us$, u$s", "dollar, buck"],
  CAD: [1.36, "$, ca$, c$, cdn$, can$", "dollar, buck", "ca"],
  AUD: [1.48, "$, au$, a$", "dollar, buck", "au"],
  NZD: [1.63, "$, nz$", "dollar, buck", "nz"],
  MXN: [18.5, "$, mx$", "peso", "mx"],
  SGD: [1.33, "$, s$, sg$", "dollar, buck", "sg"],
  HKD: [7.8, "$, hk$", "dollar, buck", "hk"],
  JPY: [140, "¥, 円, jp¥", "yen", "jp"],
  CNY: [7.1, "¥, 元, cn¥, rmb", "yuan", "cn"],
  TWD: [31, "$, nt$, 元", "dollar", "tw"],
  ARS: [1200, "$", "peso", "ar"],
  CLP: [920, "$", "peso", "cl"],
  COP: [4000, "$", "peso"],
  EUR: [
    0.89,
    "€, euro, euros, euroa, eur",
    "",
    "at, be, bg, cy, de, ee, es, fi, fr, gr, hr, ie, it, lt, lu, lv, mt, nl, pt, si, sk",
  ],
  GBP: [0.76, "£", "pound, quid", "uk"],
  CHF: [0.87, "fr., sfr.", "franc", "ch"],
  XOF: [580, "fr."],
  SEK: [10, "kr, kr.", "kronor, kroner", "se"],
  NOK: [10.2, "kr, kr.", "kronor, kroner", "no"],
  DKK: [6.6, "kr, kr.", "kronor, kroner", "dk"],
  ISK: [132, "kr, kr.", "kronor, kroner", "is"],
  PLN: [3.9, "zł, zl", "zloty", "pl"],
  CZK: [22, "kč", "", "cz"],
  HUF: [345, "ft", "forint"],
  RON: [4.5, "lei"],
  TRY: [40, "₺, tl"],
  RUB: [85, "₽, руб, руб., rur"],
  UAH: [42, "₴, грн"],
  ILS: [3.5, "₪"],
  AED: [3.67],
  EGP: [49],
  MAD: [9.7],
  NGN: [1500, "₦"],
  ZAR: [18, "r"],
  BRL: [5.4, "r$, r", "reais", "br"],
  PEN: [3.7, "s/"],
  INR: [85, "₹, rs, rs.", "rupee", "in"],
  PKR: [280, "rs, rs.", "rupee"],
  LKR: [300, "rs, rs.", "rupee"],
  NPR: [138, "rs, rs.", "rupee"],
  IDR: [15_800, "rp, rp."],
  KRW: [1350, "₩, 원"],
  MYR: [4.4, "rm"],
  PHP: [56, "₱", "peso"],
  THB: [34, "฿", "baht"],
  VND: [25_000, "₫, đ"],
};

function indexOf(column: 1 | 2 | 3): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const [code, row] of Object.entries(CURRENCIES))
    for (const entry of listOf(row[column] ?? "")) index.set(entry, [...(index.get(entry) ?? []), code]);
  return index;
}

/** By lower-case sign. */
export const CURRENCIES_BY_SIGN = indexOf(1);
/** By name in the singular. Only a person's own notes mean money by "pounds". */
export const CURRENCIES_BY_NAME = indexOf(2);
export const CURRENCIES_BY_COUNTRY = indexOf(3);

/** The currency where a language tag such as "en-GB" is at home. Most codes begin with their country's. */
export function currencyOfLocale(tag: string): string | null {
  const { region } = new Intl.Locale(tag).maximize();
  if (!region) return null;
  const [listed] = CURRENCIES_BY_COUNTRY.get(region.toLowerCase()) ?? [];
  return listed ?? Object.keys(CURRENCIES).find((code) => code.startsWith(region)) ?? null;
}

/** Codes that are also words or airports, and so need more than a number beside them to count. */
export const WORD_LIKE_CODES = wordSet(
  "ALL, AMD, BAM, BOB, BOV, CUP, GEL, MAD, MGA, MOP, PEN, RUB, SOS, TOP, TRY, BND, CVE, DOP, LAK, SCR, SSP, STD, XXX",
);

/** A sign's ISO code. A sign that several currencies share stands for itself. */
export function currencyOfSign(written: string): string | null {
  const sign = written.toLowerCase();
  const [code = null, other] = CURRENCIES_BY_SIGN.get(sign) ?? [];
  return other ? sign : code;
}

/** What a code or a shared sign may be, the likeliest first. */
export const candidatesOf = (currency: string): string[] => CURRENCIES_BY_SIGN.get(currency) ?? [currency];

export const mayBeSameCurrency = (a: string, b: string): boolean =>
  candidatesOf(a).some((code) => candidatesOf(b).includes(code));

/** Only for judging whether two amounts are of one size. No total uses it. */
export const roughUnitsPerDollar = (currency: string): number | undefined => CURRENCIES[currency]?.[0];
