import { currencyBeside, SIGN_AFTER, SIGN_BEFORE } from "@/lib/base/amounts";
import { CURRENCIES_BY_NAME, candidatesOf, WORD_LIKE_CODES } from "@/lib/base/currencies";
import { decimalOf, FIGURE_IN_LINE } from "@/lib/base/figures";
import { isCurrency, type Money, toMinor } from "@/lib/base/money";
import { ENGLISH_MONTH } from "@/lib/base/months";
import { withDigits } from "./number-words";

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
const RANGE_GAP = /^(?: ?[-–] ?| to )$/;

/** What may follow a bare number that is money: "400 a month", "400 for food", but not "400 pages". */
const AFTER_BARE =
  /^(?:$|[,;.!)](?!\d)| ?\/ ?[a-z]|ish\b|pcm\b|pw\b| [-–—(]| ?[-–] ?\d| (?:a|an|per|each|every|on|for|in|to|of|and|but|or|is|this|after|max|tops|total|limit|cap|budget|left|saved|spent|used|gone|net|pcm|pw|p\/[mw]|by|at|(?:dai|week|month|year|annual|fortnight|quarter|biweek)ly)\b)/i;
const BEFORE_NOT_MONEY = new RegExp(
  String.raw`(?:[a-z#]|\d-|\b(?:after|before|until|till|past|since|age|iphone|ending(?: in)?|${ENGLISH_MONTH}\.?(?: \d\d?,?)?) )$`,
  "i",
);
const YEAR = /^20[2-6]\d$/;
const RATE_FOLLOWS = /^(?: ?\/| (?:a|per|on) )/;
const DATE = /\b\d{4}-\d\d-\d\d\b|\b\d\d?[/.]\d\d?[/.]\d{2,4}\b|\b40[13] ?\(?[kb]\b\)?/gi;
const LOOK_AROUND = 24;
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

function minorOf(figure: string, currency: string, inThousands: boolean): number {
  const decimal = decimalOf(figure);
  return toMinor(inThousands ? (Number(decimal) * 1000).toFixed(2) : decimal, currency);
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
  if (!stated) {
    const isYear = YEAR.test(digits) && !before.endsWith(": ") && !RATE_FOLLOWS.test(after);
    if (isYear || BEFORE_NOT_MONEY.test(before) || !AFTER_BARE.test(after)) return null;
  }
  if (Number(decimalOf(digits)) >= LARGEST_FIGURE) return null;
  const currency = stated ?? home;
  return {
    money: { minor: minorOf(digits, currency, thousands !== ""), currency },
    start: match.index - (leading ? (markBefore?.[0].length ?? 0) : 0),
    end: numberEnd + (trailing ? (markAfter?.[0].length ?? 0) : 0),
    hasCurrency: stated !== null,
  };
}

/** "$100-150" is one amount: its upper end. */
function joinRanges(text: string, amounts: Amount[]): Amount[] {
  const joined: Amount[] = [];
  for (const amount of amounts) {
    const low = joined.at(-1);
    if (low && RANGE_GAP.test(text.slice(low.end, amount.start))) {
      joined[joined.length - 1] = {
        ...amount,
        start: low.start,
        hasCurrency: low.hasCurrency || amount.hasCurrency,
      };
    } else joined.push(amount);
  }
  return joined;
}

/** Rewrites what `findAmounts` cannot read: "fifty bucks", "from $300 to $150", "$300 → $150", "Alcohol: none", "$100-150". */
export function withPlainAmounts(text: string): string {
  return withDigits(text)
    .replace(/\bfrom \S{0,3}\d\S{0,12} (?:down )?to (?=\S{0,3}\d)/gi, "to ")
    .replace(/[$€£]\d[\d,.]{0,12} ?(?:→|->) ?(?=[$€£]\d)/g, "")
    .replace(/: (?:none|nothing|zero)$/i, ": 0")
    .replace(
      /([$€£])(\d[\d,.]{0,12})( ?[-–] ?| to )(?=\d[\d,.]{0,12}(?![\d%]| ?(?:%|days?|hours?)))/g,
      "$1$2$3$1",
    )
    .replace(/(?<![\d-])(\d{1,6})[-–](\d{1,6})(?![\d-]| ?[ap]m)/gi, "$1 – $2");
}

/** The sums of money in a line, leaving out hours, dates, counts and percentages. */
export function findAmounts(text: string, home: string): Amount[] {
  const undated = text.replace(DATE, (date) => "_".repeat(date.length));
  const amounts = [...undated.matchAll(FIGURE_IN_LINE)].flatMap(
    (match) => readAmount(undated, match, home) ?? [],
  );
  return joinRanges(text, amounts);
}

/** The currency that a heading such as "Limit (€)" or "All in GBP" names. */
export function currencyNamedIn(text: string, home: string): string | null {
  const mark = /\(([^\s()\d]{1,5})\)|\bin (\p{L}{3,7}|[$€£])(?![\p{L}\d])|(?:^| )([€£])(?: |$)/u.exec(text);
  return currencyOf(mark?.[1] ?? mark?.[2] ?? mark?.[3], home);
}
