import { findAmounts } from "@/lib/base/amounts";
import { decimalToMills, isDecimal } from "@/lib/base/money";

export interface Piece {
  text: string;
  link?: string;
}

/** What an answer may quote. */
export interface Known {
  /** Sums in mills, each with the page that shows it. */
  sums: Map<number, string | undefined>;
  /** Any other run of digits, as in a date, a count or a size. */
  numbers: Set<number>;
}

const DIGITS = /\d+/g;
const MARKDOWN_LINK = /!?\[([^\]]*)\]\([^)]*\)/g;
const ADDRESS = /\S*(?::\/\/|www\.)\S*/g;

/**
 * Notes the figures in a tool's result, or in the user's own words. A sum that only stands in an `untrusted` field
 * is a stranger's claim, and is not noted as one.
 */
export function noteFigures(
  known: Known,
  value: unknown,
  untrusted: string[] = [],
  link?: string,
  isTrusted = true,
): void {
  if (typeof value === "object" && value !== null) {
    const own = "link" in value && typeof value.link === "string" ? value.link : link;
    for (const [field, inner] of Object.entries(value))
      if (!["id", "link", "next"].includes(field))
        noteFigures(known, inner, untrusted, own, isTrusted && !untrusted.includes(field));
    return;
  }
  const text = String(value);
  for (const [digits] of text.matchAll(DIGITS)) known.numbers.add(Number(digits));
  const sums =
    typeof value === "string" && isDecimal(text)
      ? [Math.abs(decimalToMills(text))]
      : findAmounts(text).map(({ mills }) => mills);
  for (const mills of isTrusted ? sums : []) known.sums.set(mills, known.sums.get(mills) ?? link);
}

/** An answer as plain text, with each sum linked. `unfounded` are the figures that nothing known gave. */
export function linkFigures(written: string, known: Known): { pieces: Piece[]; unfounded: string[] } {
  const text = written.replace(MARKDOWN_LINK, "$1").replace(ADDRESS, "").replaceAll("**", "").trim();
  const pieces: Piece[] = [];
  const unfounded: string[] = [];
  let at = 0;
  const addProse = (end: number) => {
    const prose = text.slice(at, end);
    const digits = [...prose.replace(/^\d+\. /gm, "").matchAll(DIGITS)].map(([run]) => run);
    unfounded.push(...digits.filter((run) => !known.numbers.has(Number(run))));
    if (prose) pieces.push({ text: prose });
  };
  for (const { mills, currency, start, end } of findAmounts(text)) {
    // A bare 10.5 may be a shoe's size.
    if (!currency && !known.sums.has(mills)) continue;
    addProse(start);
    const figure = text.slice(start, end);
    if (!known.sums.has(mills)) unfounded.push(figure);
    pieces.push({ text: figure, link: known.sums.get(mills) });
    at = end;
  }
  addProse(text.length);
  return { pieces, unfounded };
}
