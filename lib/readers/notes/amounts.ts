import { currencyBeside, SIGN_AFTER, SIGN_BEFORE } from "@/lib/base/amounts";
import { CURRENCIES_BY_NAME, candidatesOf, WORD_LIKE_CODES } from "@/lib/base/currencies";
import { decimalOf, FIGURE_IN_LINE } from "@/lib/base/figures";
import { isCurrency, toDecimal, toMinor } from "@/lib/base/money";
import { ENGLISH_MONTH } from "@/lib/base/months";

const FIGURE = new RegExp(`${FIGURE_IN_LINE.source}( ?(?:k|grand|thousand)\\b)?`, "gi");
const MARK_BEFORE = [SIGN_BEFORE, /(?<![a-z])([a-z]{3}) ?-?$/i];
const MARK_AFTER = [/^ ?(\p{L}{3,7})(?!\p{L})/u, SIGN_AFTER];
/** What may follow a bare number that is money: "400 a month", "400 for food", but not "400 pages". */
const AFTER_BARE =
  /^(?:$|[,;.!)](?!\d)| ?\/ ?[a-z]|ish\b| ?(?:pcm|pw)\b| [-–—(]| (?:an?|per|each|every|on|for|in|to|of|and|but|or|is|this|after|max|tops|total|limit|cap|budget|left|saved|spent|net|by|at|\w+ly)\b)/i;
const BEFORE_NOT_MONEY = new RegExp(
  String.raw`(?:[a-z#]|\d-|\b(?:after|before|between|through|until|till|past|since|age|iphone|ending(?: in)?|${ENGLISH_MONTH}\.?(?: \d\d?,?)?) )$`,
  "i",
);
const NEVER_MONEY =
  /["“][^"“”]*["”]|\b\d{4}-\d\d-\d\d\b|\b\d\d?[/.]\d\d?[/.]\d{2,4}\b|\b40[13] ?\(?[kb]\b\)?/gi;
const LOOK_AROUND = 24;
/** A smaller bare number is a count: "2 a week". */
const SIZES = { leastBare: 10, tooLarge: 1e9 };

/** What a sign, a name or a code stands for. Where several currencies share it, the user's own wins. */
function currencyOf(mark: string | undefined, home: string): string | null {
  const code = mark?.toUpperCase() ?? "";
  // In a note, Ron is more often a person than Romania's money.
  if (isCurrency(code)) return mark === home || !(WORD_LIKE_CODES.has(code) || code === "RON") ? code : null;
  const sign = currencyBeside(mark, home === "ZAR");
  const codes = sign
    ? candidatesOf(sign)
    : CURRENCIES_BY_NAME.get(code.toLowerCase().replace(/(?<!i)s$/, ""));
  return codes?.includes(home) ? home : (codes?.[0] ?? null);
}

function mayBeMoney(before: string, digits: string, after: string): boolean {
  const isYear = /^20[2-6]\d$/.test(digits) && !before.endsWith(": ") && !/^ ?\/|^ (?:a|per|on) /.test(after);
  return !isYear && !BEFORE_NOT_MONEY.test(before) && AFTER_BARE.test(after);
}

/** The sums of money in a line, without hours, dates, counts and what is in quotes. A bare one is in `home`. */
export function findAmounts(line: string, home: string) {
  const text = line.replace(NEVER_MONEY, (found) => "_".repeat(found.length));
  const markIn = (side: string, patterns: RegExp[]) =>
    patterns.map((pattern) => pattern.exec(side)).find((mark) => currencyOf(mark?.[1], home));
  return [...text.matchAll(FIGURE)].flatMap(({ 0: figure, 1: digits = "", 3: thousands, index }) => {
    const before = text.slice(Math.max(0, index - LOOK_AROUND), index);
    const after = text.slice(index + figure.length, index + figure.length + LOOK_AROUND);
    const [leading, trailing] = [markIn(before, MARK_BEFORE), markIn(after, MARK_AFTER)];
    const stated = currencyOf((trailing ?? leading)?.[1], home);
    const size = Number(decimalOf(digits)) * (thousands ? 1000 : 1);
    const isMoney = stated || (size >= SIZES.leastBare && mayBeMoney(before, digits, after));
    if (!isMoney || size >= SIZES.tooLarge) return [];
    const currency = stated ?? home;
    const sum = { amount: toDecimal(toMinor(size.toFixed(3), currency), currency), currency };
    const [start, end] = [
      index - (leading?.[0].length ?? 0),
      index + figure.length + (trailing?.[0].length ?? 0),
    ];
    return { sum, isBare: !stated, start, end };
  });
}

/** The currency that a heading such as "Limit (€)" or "All in GBP" names. */
export function currencyNamedIn(text: string, home: string): string | null {
  const mark = /\(([^\s()\d]{1,5})\)|\bin (\p{L}{3,7}|[$€£])(?![\p{L}\d])|(?:^| )([€£])(?: |$)/u.exec(text);
  return currencyOf(mark?.[1] ?? mark?.[2] ?? mark?.[3], home);
}
