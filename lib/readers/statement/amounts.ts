import { currencyOfSign, WORD_LIKE_CODES } from "@/lib/base/currencies";
import { asFigure, type DecimalMark, decimalOf } from "@/lib/base/figures";
import { isCurrency, isDecimal, type Money, toMinor } from "@/lib/base/money";

export type Direction = "in" | "out";

export const opposite = (direction: Direction): Direction => (direction === "in" ? "out" : "in");

/** An amount as written, before the file's decimal mark and sign convention are known. */
export interface WrittenAmount {
  /** Digits, points and commas only. */
  figure: string;
  sign: "+" | "-" | null;
  /** From a CR or DR beside the number. */
  direction: Direction | null;
  currency: string | null;
}

const MAX_AMOUNT_LENGTH = 40;
const DASHES = /[\u2010-\u2015\u2212▲△]/g;
const AROUND_FIGURE = /^(\D*?)([.,]?\d(?:[\d.,'’ ]*\d)?)(\D*)$/;
const EXPONENT = /^[+-]?\d(?:[.,]\d+)?E[+-]?0?\d$/;
const ABBREVIATION_POINT = /(?<=\p{L})\./gu;
const DIRECTION_MARK = /(?<!\p{L})(?:(CR|C|H|BIJ)|DR|DB|D|S|AF)(?![\p{L}$])/u;
const WHOLE_UNITS_DASH = /(?<=\d)[.,:]-+$/;

/** The ISO code for a code or symbol; null for a shared symbol such as $; undefined for anything else. */
export function currencyOf(text: string): string | null | undefined {
  const sign = text.normalize("NFKC").toLowerCase().replace(/\.$/, "");
  if (isCurrency(sign.toUpperCase())) return sign.toUpperCase();
  const currency = currencyOfSign(sign) ?? currencyOfSign(`${sign}.`) ?? undefined;
  return currency && (isCurrency(currency) ? currency : null);
}

/** Reads "-1,234.56", "(12.00)", "12,50- €", "£3.20 CR" and the like. Null for anything else. */
export function parseAmount(cell: string): WrittenAmount | null {
  if (cell.length > MAX_AMOUNT_LENGTH) return null;
  let text = cell.normalize("NFKC").toUpperCase().replace(DASHES, "-").replace(ABBREVIATION_POINT, " ");
  if (EXPONENT.test(text)) text = Number(text.replace(",", ".")).toFixed(6);
  const [, before, digits, after] = AROUND_FIGURE.exec(text.replace(WHOLE_UNITS_DASH, "")) ?? [];
  const figure = asFigure(digits ?? "");
  if (!figure) return null;

  const around = `${before} ${after}`;
  const mark = DIRECTION_MARK.exec(around);
  const unit = around.replace(DIRECTION_MARK, "").replace(/[-+()' ]|\.$/g, "");
  // "$12.00 USD" names its currency twice.
  const currency =
    unit === "" ? null : (currencyOf(unit) ?? currencyOf(unit.replace(/^\p{Sc}(?=...$)/u, "")));
  if (currency === undefined) return null;

  // Some banks put a minus before every amount, and so write money in as --5.00.
  const isNegative = around.split("-").length % 2 === 0 || (around.includes("(") && around.includes(")"));
  const sign = isNegative ? "-" : /\+|--/.test(around) ? "+" : null;
  return { figure, sign, direction: mark && (mark[1] ? "in" : "out"), currency };
}

export const isZero = (amount: WrittenAmount): boolean => !/[1-9]/.test(amount.figure);

/** Minor units, signed as written. Null when the number is too long to be money. */
export function minorOf({ figure, sign }: WrittenAmount, currency: string, fileMark: DecimalMark = "point") {
  const decimal = decimalOf(figure, fileMark);
  return isDecimal(decimal) ? toMinor(`${sign === "-" ? "-" : ""}${decimal}`, currency) : null;
}

export const withSignOf = (model: number, size: number): number =>
  model < 0 && size !== 0 ? -Math.abs(size) : Math.abs(size);

const FOREIGN_AMOUNT =
  /(?<![\d.,])(\d[\d.,]{0,12}[.,]\d\d) ?([A-Z]{3})\b|\b([A-Z]{3}) ?(\d[\d.,]{0,12}[.,]\d\d)(?![\d.,]?\d)/g;

/** A price in another currency inside a row's text, such as "CLOUDFLARE, US 9.95 USD". */
export function foreignAmountIn(text: string, own: Money): Money | null {
  for (const [, figureBefore, codeAfter, codeBefore, figureAfter] of text.matchAll(FOREIGN_AMOUNT)) {
    const currency = codeAfter ?? codeBefore ?? "";
    if (currency === own.currency || !isCurrency(currency) || WORD_LIKE_CODES.has(currency)) continue;
    const amount = parseAmount(figureBefore ?? figureAfter ?? "");
    const minor = amount && minorOf(amount, currency);
    if (minor) return { minor: withSignOf(own.minor, minor), currency };
  }
  return null;
}
