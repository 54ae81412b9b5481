import { CURRENCIES_BY_SIGN, currencyOfSign, WORD_LIKE_CODES } from "./currencies";
import { decimalOf, FIGURE_IN_LINE } from "./figures";
import { decimalsOf, decimalToMills, isCurrency } from "./money";

/** A sum of money as a line of text prints it. */
export interface Amount {
  /** The size in thousandths, which holds every currency exactly before the currency is known. */
  mills: number;
  /** An ISO code, a sign that several currencies share ("$", "kr", "¥"), or null for a bare figure. */
  currency: string | null;
  isNegative: boolean;
  start: number;
  end: number;
}

const SIGNS = [...CURRENCIES_BY_SIGN.keys()]
  .sort((a, b) => b.length - a.length)
  .map((sign) => sign.replace(/[$./]/g, "\\$&").replace(/(?<=[a-z]{2})\\\$/, " ?$&"))
  .join("|");
export const SIGN_BEFORE = new RegExp(`(?:(?<![a-z])|(?![a-z]))(${SIGNS}) ?([-−]?) ?$`, "i");
const CODE_BEFORE = /(?<![A-Za-z])([A-Z]{3}) ?(?:[$€£¥] ?)?([-−]?) ?$/;
export const SIGN_AFTER = new RegExp(`^ ?(${SIGNS}|[a-z]{3})(?![\\da-zà-ž])`, "i");
const SIGN_REACH = 9;

const TWO_DECIMALS = /[.,]\d\d$/;
/** A bare figure is money only at the end of a cell, or among other figures. A tax code may follow it. */
const ENDS_CELL = /^(?: [A-Z*]|\*)?\)?(?:$| \|| -?\d)/;
const MINUS_BEFORE = /(?:[-−–]|(?:^|[|:] )[-−–] )$/;

/** The currency of a sign or a code beside a figure. */
export function currencyBeside(sign: string | undefined, hasDecimals: boolean): string | null {
  if (!sign) return null;
  const known = currencyOfSign(sign.replace(" ", ""));
  // "6 ft" is a length, and "R2" a name.
  if (known) return sign === "ft" || (/^[rR]$/.test(sign) && !hasDecimals) ? null : known;
  return isCurrency(sign) && (hasDecimals || !WORD_LIKE_CODES.has(sign)) ? sign : null;
}

const isCode = (currency: string | null) => currency !== null && isCurrency(currency);

function toMills(figure: string, currency: string | null): number {
  const hasThreeDecimals = currency !== null && decimalsOf(currency) === 3;
  return decimalToMills(decimalOf(figure, hasThreeDecimals ? "point" : undefined));
}

function readAmount(line: string, match: RegExpExecArray, from: number): Amount | null {
  const [whole, figure = "", wholeUnitsMark] = match;
  const hasDecimals = TWO_DECIMALS.test(figure);
  const rest = line.slice(match.index + whole.length, match.index + whole.length + 2 * SIGN_REACH);
  const head = line.slice(Math.max(from, match.index - SIGN_REACH), match.index);
  const before = [CODE_BEFORE.exec(head), SIGN_BEFORE.exec(head)].find((sign) =>
    currencyBeside(sign?.[1], hasDecimals),
  );
  const after = SIGN_AFTER.exec(rest);
  const prefix = currencyBeside(before?.[1], hasDecimals);
  let suffix = currencyBeside(after?.[1], hasDecimals);
  // In "2 € 10,00" and "€ 5,00 € 10,00" the sign belongs to the figure after it.
  const leadsNext = /^ \d+(?:[.,]\d|$)/.test(rest.slice(after?.[0].length));
  if (leadsNext && (prefix || !hasDecimals)) suffix = null;

  const start = match.index - (prefix ? (before?.[0].length ?? 0) : 0);
  const end = match.index + whole.length + (suffix ? (after?.[0].length ?? 0) : 0);
  const currency = isCode(suffix) ? suffix : (prefix ?? suffix);
  const isBarePrice =
    (hasDecimals || wholeUnitsMark) && ENDS_CELL.test(rest) && !/[a-z#]/i.test(line[start - 1] ?? "");
  if (rest.startsWith("%") || !(currency || isBarePrice)) return null;

  const lead = line.slice(Math.max(0, start - 4), start);
  const isBracketed = /(?:^|[|:] )\($/.test(lead) && line[end] === ")";
  const isNegative = MINUS_BEFORE.test(lead) || Boolean(prefix && before?.[2]) || isBracketed;
  return { mills: toMills(figure, currency), currency, isNegative, start, end };
}

export function findAmounts(line: string): Amount[] {
  const amounts: Amount[] = [];
  for (const match of line.matchAll(FIGURE_IN_LINE)) {
    const amount = readAmount(line, match, amounts.at(-1)?.end ?? 0);
    if (amount) amounts.push(amount);
  }
  return amounts;
}

/** Every figure in a text, money or not, in thousandths. */
export function findFigures(text: string): number[] {
  return [...text.matchAll(FIGURE_IN_LINE)].map(([, figure = ""]) => toMills(figure, null));
}
