import { isCurrency, type Money, toMinor } from "@/lib/money";
import { withDigits } from "./number-words";

export interface Amount {
  money: Money;
  start: number;
  end: number;
  /** False for a bare number, which is in the currency that was passed in. */
  hasCurrency: boolean;
}

/** What a sign or a word may stand for. The user's own currency wins; otherwise the first. */
const CURRENCIES_BY_MARK = new Map(
  Object.entries({
    "$ dollar dollars buck bucks": "USD CAD AUD NZD SGD HKD MXN ARS CLP COP TWD",
    "€ euro euros": "EUR",
    "£ pound pounds quid": "GBP",
    "¥ yen": "JPY CNY",
    "₹ rs rs. rupee rupees": "INR PKR LKR NPR",
    "kr kr. kronor kroner": "SEK NOK DKK ISK",
    "₱ peso pesos": "MXN PHP ARS CLP COP",
    "franc francs": "CHF",
    "zł zloty": "PLN",
    "r$ reais": "BRL",
    us$: "USD",
    "c$ ca$": "CAD",
    "a$ au$": "AUD",
    nz$: "NZD",
    s$: "SGD",
    hk$: "HKD",
    "₩": "KRW",
    "₺": "TRY",
    "₪": "ILS",
    "₦": "NGN",
    kč: "CZK",
  }).flatMap(([marks, codes]) => marks.split(" ").map((mark) => [mark, codes.split(" ")] as const)),
);

/** ISO codes that are also English words, and so count only as the user's own currency. */
const WORDLIKE_CODES = new Set("ALL TOP TRY CUP GEL PEN MAD BOB SOS RUB BAM MOP RON".split(" "));

const NUMBER =
  /(?<![\d]|\d[.,:/])(?:\d{1,3}(?:,\d{2}){1,3},\d{3}|\d{1,3}(?:[,.' ]\d{3}){1,3}(?!\d)|\d{1,10})(?:[.,]\d{1,2})?(?!\d)/g;
const MARK_BEFORE = /((?<![a-z])[a-z]{1,2}\$|[$€£¥₹₱₩₺₪₦]|(?<![a-z])[a-z]{2,3}\.?) ?-?$/i;
const MARK_AFTER = /^(?:[,.]-)? ?([$€£¥₹₱₩₺₪₦](?! ?\d)|[$€£](?= )|\p{L}{2,7}(?!\p{L}))/u;
const THOUSANDS = /^ ?(?:k|grand|thousand)\b/i;
const RANGE_GAP = /^(?: ?[-–] ?| to )$/;

/** What may follow a bare number that is money: "400 a month", "400 for food", but not "400 pages". */
const AFTER_BARE =
  /^(?:$|[,;.!)](?!\d)| ?\/ ?[a-z]|ish\b|pcm\b|pw\b| [-–—(]| ?[-–] ?\d| (?:a|an|per|each|every|on|for|in|to|of|and|but|or|is|this|after|max|tops|total|limit|cap|budget|left|saved|spent|used|gone|net|pcm|pw|p\/[mw]|by|at|(?:dai|week|month|year|annual|fortnight|quarter|biweek)ly)\b)/i;
const BEFORE_NOT_MONEY =
  /(?:[a-z#]|\d-|\b(?:after|before|until|till|past|since|age|iphone|ending(?: in)?|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?\.?(?: \d\d?,?)?) )$/i;
const YEAR = /^20[2-6]\d$/;
const RATE_FOLLOWS = /^(?: ?\/| (?:a|per|on) )/;
const DATE = /\b\d{4}-\d\d-\d\d\b|\b\d\d?[/.]\d\d?[/.]\d{2,4}\b|\b40[13] ?\(?[kb]\b\)?/gi;
const LOOK_AROUND = 24;

function currencyOf(mark: string | undefined, home: string): string | null {
  if (!mark) return null;
  const codes = CURRENCIES_BY_MARK.get(mark.toLowerCase());
  if (codes) return codes.includes(home) ? home : (codes[0] ?? null);
  const code = mark.toUpperCase();
  const isCode = WORDLIKE_CODES.has(code) ? mark === home : isCurrency(code);
  return isCode ? code : null;
}

/** One or two digits after the last separator are a fraction; three are thousands, in any locale. */
function minorOf(digits: string, currency: string, inThousands: boolean): number {
  const fraction = /[.,](\d{1,2})$/.exec(digits)?.[1] ?? "";
  const whole = digits.slice(0, fraction ? -fraction.length - 1 : undefined).replace(/\D/g, "");
  const decimal = inThousands
    ? `${whole.slice(0, 9)}${fraction.padEnd(3, "0")}`
    : `${whole}.${fraction || 0}`;
  return toMinor(decimal, currency);
}

function readAmount(text: string, match: RegExpExecArray, home: string): Amount | null {
  const [digits] = match;
  const before = text.slice(Math.max(0, match.index - LOOK_AROUND), match.index);
  const thousands = THOUSANDS.exec(text.slice(match.index + digits.length))?.[0] ?? "";
  const numberEnd = match.index + digits.length + thousands.length;
  const after = text.slice(numberEnd, numberEnd + LOOK_AROUND);

  const [markBefore, markAfter] = [MARK_BEFORE.exec(before), MARK_AFTER.exec(after)];
  const [leading, trailing] = [currencyOf(markBefore?.[1], home), currencyOf(markAfter?.[1], home)];
  const stated = trailing ?? leading;
  if (!stated) {
    const isYear = YEAR.test(digits) && !before.endsWith(": ") && !RATE_FOLLOWS.test(after);
    if (isYear || BEFORE_NOT_MONEY.test(before) || !AFTER_BARE.test(after)) return null;
  }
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
  const amounts = [...undated.matchAll(NUMBER)].flatMap((match) => readAmount(undated, match, home) ?? []);
  return joinRanges(text, amounts);
}

/** The currency that a heading such as "Limit (€)" or "All in GBP" names. */
export function currencyNamedIn(text: string, home: string): string | null {
  const mark = /\(([^\s()\d]{1,5})\)|\bin (\p{L}{3,7}|[$€£])(?![\p{L}\d])|(?:^| )([€£])(?: |$)/u.exec(text);
  return currencyOf(mark?.[1] ?? mark?.[2] ?? mark?.[3], home);
}
