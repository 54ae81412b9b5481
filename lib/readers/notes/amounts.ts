import { currencyBeside, SIGN_AFTER, SIGN_BEFORE } from "@/lib/base/amounts";
import { CURRENCIES_BY_NAME, candidatesOf, WORD_LIKE_CODES } from "@/lib/base/currencies";
import { decimalOf, FIGURE_IN_LINE } from "@/lib/base/figures";
import { isCurrency, type Money, toMinor } from "@/lib/base/money";
import { ENGLISH_MONTH } from "@/lib/base/months";

export interface Amount {
  money: Money;
  start: number;
  end: number;
  /** False for a bare number, which is in the currency that was passed in. */
  hasCurrency: boolean;
}

const WORD_BEFORE = /(?<![a-z])([a-z]{3}) ?-?$/i;
const WORD_AFTER = /^ ?(\p{L}{3,7})(?!\p{L})/u;
const THOUSANDS = /^ ?(?:k|grand|thousand)\b/i;

/** What may follow a bare number that is money: "400 a month", "400 for food", but not "400 pages". */
const AFTER_BARE =
  /^(?:$|[,;.!)](?!\d)| ?\/ ?[a-z]|ish\b|pcm\b|pw\b| [-–—(]| (?:a|an|per|each|every|on|for|in|to|of|and|but|or|is|this|after|max|tops|total|limit|cap|budget|left|saved|spent|used|gone|net|pcm|pw|p\/[mw]|by|at|(?:dai|week|month|year|annual|fortnight|quarter|biweek)ly)\b)/i;
const BEFORE_NOT_MONEY = new RegExp(
  String.raw`(?:[a-z#]|\d-|\b(?:after|before|between|through|until|till|past|since|age|iphone|ending(?: in)?|${ENGLISH_MONTH}\.?(?: \d\d?,?)?) )$`,
  "i",
);
const YEAR = /^20[2-6]\d$/;
const RATE_FOLLOWS = /^(?: ?\/| (?:a|per|on) )/;
const DATE_OR_QUOTE =
  /["“][^"“”]*["”]|\b\d{4}-\d\d-\d\d\b|\b\d\d?[/.]\d\d?[/.]\d{2,4}\b|\b40[13] ?\(?[kb]\b\)?/gi;
const LOOK_AROUND = 24;
/** A smaller bare number is a count: "2 a week". */
const SMALLEST_BARE_FIGURE = 10;
const LARGEST_FIGURE = 1e9;

/** What a sign, a name or a code stands for. Where several currencies share it, the user's own wins. */
function currencyOf(mark: string | undefined, home: string): string | null {
  if (!mark) return null;
  const code = mark.toUpperCase();
  // In a note, Ron is more often a person than Romania's money.
  if (isCurrency(code))
    return WORD_LIKE_CODES.has(code) || code === "RON" ? (mark === home ? home : null) : code;
  const sign = currencyBeside(mark, home === "ZAR");
  const codes = sign
    ? candidatesOf(sign)
    : (CURRENCIES_BY_NAME.get(mark.toLowerCase().replace(/(?<!i)s$/, "")) ?? []);
  return codes.includes(home) ? home : (codes[0] ?? null);
}

function readAmount(text: string, match: RegExpExecArray, home: string): Amount | null {
  const [written, digits = ""] = match;
  const before = text.slice(Math.max(0, match.index - LOOK_AROUND), match.index);
  const thousands = THOUSANDS.exec(text.slice(match.index + written.length))?.[0] ?? "";
  const numberEnd = match.index + written.length + thousands.length;
  const after = text.slice(numberEnd, numberEnd + LOOK_AROUND);

  const markIn = (side: string, patterns: RegExp[]) =>
    patterns.map((pattern) => pattern.exec(side)).find((mark) => currencyOf(mark?.[1], home));
  const [markBefore, markAfter] = [
    markIn(before, [SIGN_BEFORE, WORD_BEFORE]),
    markIn(after, [WORD_AFTER, SIGN_AFTER]),
  ];
  const [leading, trailing] = [currencyOf(markBefore?.[1], home), currencyOf(markAfter?.[1], home)];
  const stated = trailing ?? leading;
  const size = Number(decimalOf(digits)) * (thousands ? 1000 : 1);
  if (!stated) {
    if (size < SMALLEST_BARE_FIGURE) return null;
    const isYear = YEAR.test(digits) && !before.endsWith(": ") && !RATE_FOLLOWS.test(after);
    if (isYear || BEFORE_NOT_MONEY.test(before) || !AFTER_BARE.test(after)) return null;
  }
  if (size >= LARGEST_FIGURE) return null;
  const currency = stated ?? home;
  return {
    money: { minor: toMinor(size.toFixed(3), currency), currency },
    start: match.index - (leading ? (markBefore?.[0].length ?? 0) : 0),
    end: numberEnd + (trailing ? (markAfter?.[0].length ?? 0) : 0),
    hasCurrency: stated !== null,
  };
}

/** The sums of money in a line, leaving out hours, dates, counts, percentages and what is in quotes. */
export function findAmounts(text: string, home: string): Amount[] {
  const undated = text.replace(DATE_OR_QUOTE, (found) => "_".repeat(found.length));
  return [...undated.matchAll(FIGURE_IN_LINE)].flatMap((match) => readAmount(undated, match, home) ?? []);
}

/** The currency that a heading such as "Limit (€)" or "All in GBP" names. */
export function currencyNamedIn(text: string, home: string): string | null {
  const mark = /\(([^\s()\d]{1,5})\)|\bin (\p{L}{3,7}|[$€£])(?![\p{L}\d])|(?:^| )([€£])(?: |$)/u.exec(text);
  return currencyOf(mark?.[1] ?? mark?.[2] ?? mark?.[3], home);
}
