// How people write a date. `parseDate` reads one, and `findDates` finds them in a line for it to read.
import { type Day, isPlausibleDay, makeDay } from "./dates";
import { ANY_MONTH, monthNamed } from "./months";
import { simplify } from "./text";

export type DateOrder = "day-first" | "month-first" | "year-first";

export const YEAR_LAST_ORDERS: DateOrder[] = ["day-first", "month-first"];

/** The day that a text means under each order. All three agree where it leaves no doubt. */
export type WrittenDate = Record<DateOrder, Day | null>;

const TIME = /(?:[T-]|[ ,:]+(?:at |- )?)\d{1,2}(?::\d\d|\.\d\d\.\d\d).*$/;
const YEAR_FIRST = /^(\d{4}) ?[-/.年년] ?(\d{1,2}) ?[-/.月월] ?(\d{1,2})[.日일]?(?:Z|[+-]\d\d:?\d\d)?$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:\d{6}(?:[.[].*)?)?$/;
const YEAR_LAST = /^(\d{1,2}) ?[-/. ] ?(\d{1,2}) ?[-/.' ] ?(\d{4}|\d\d|(?<=' ?)\d)\.?$/;
const ORDINAL_SUFFIX = /(?<=\d)(?:st|nd|rd|th|er|o)\b/;
const FILLER_WORD = /^(?:del?|of|r|г|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)$/;

function dayOf(year = "", month: string | number = "", dayOfMonth = ""): Day | null {
  const century = year.length > 2 ? 0 : Number(year) < 70 ? 2000 : 1900;
  const day = makeDay(century + Number(year), Number(month), Number(dayOfMonth));
  return day && isPlausibleDay(day) ? day : null;
}

export const certain = (day: Day | null): WrittenDate | null =>
  day ? { "day-first": day, "month-first": day, "year-first": day } : null;

export function inEveryOrder([first, second, third = ""]: (string | undefined)[]): WrittenDate | null {
  const readings = {
    "day-first": dayOf(third, second, first),
    "month-first": dayOf(third, first, second),
    "year-first": third.length === 2 && first?.length === 2 ? dayOf(first, second, third) : null,
  };
  return Object.values(readings).some(Boolean) ? readings : null;
}

function withMonthName(text: string): Day | null {
  const parts =
    simplify(text)
      .replace(ORDINAL_SUFFIX, "")
      .match(/\d+|\p{L}+/gu) ?? [];
  const numbers = parts.filter((part) => /\d/.test(part));
  const words = parts.filter((part) => !/\d/.test(part) && (monthNamed(part) || !FILLER_WORD.test(part)));
  const month = words.length === 1 ? monthNamed(words[0] ?? "") : undefined;
  const [first = "", second = ""] = numbers;
  if (!month || numbers.length !== 2) return null;
  if (first.length === 4) return dayOf(first, month, second);
  return second.length > 1 ? dayOf(second, month, first) : null;
}

/** The calendar day as written. A time or zone after it is dropped, never applied. */
export function parseDate(written: string): WrittenDate | null {
  const text = written.normalize("NFKC").replace(TIME, "");
  const yearFirst = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (yearFirst) return certain(dayOf(yearFirst[1], yearFirst[2], yearFirst[3]));
  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) return inEveryOrder(yearLast.slice(1));
  return /\p{L}/u.test(text) ? certain(withMonthName(text)) : null;
}

const MONTH = String.raw`(?<!\p{L})${ANY_MONTH}(?!\p{L})\.?`;
const DAY = String.raw`(?<!\d)\d\d?(?:st|nd|rd|th|er|º|\.)?`;
const YEAR = String.raw`(?:19|20)\d\d(?!\d)`;
/** As a server's log has it, before the year. */
const CLOCK = String.raw`,? \d\d:\d\d:\d\d(?: [a-z]{3,4})? `;

const DATES_IN_LINE = [
  String.raw`(?<!\d-?)${YEAR}(?:[-/.]| ?年 ?)\d\d?(?:[-/.]| ?月 ?)\d\d?(?!\d)`,
  `${DAY}(?: de | of |[ /-])?${MONTH}(?: del? |,? |[/-])?${YEAR}`,
  `${MONTH}[ /-]?${DAY}(?:${CLOCK}|, ?|[ /-])${YEAR}`,
  String.raw`(?<!\d)\d\d?([ /-]?)${MONTH}\1'?\d\d(?![\d:.h])`,
  String.raw`(?<!\d[./-]?)\d\d?([./-]|\. )\d\d?\1(?:19|20)?\d\d(?![./-]?\d)`,
].map((source) => new RegExp(source, "gu"));
const CLOCK_IN_DATE = new RegExp(CLOCK);

interface DateMention {
  /** One day, or for 03/04/2026 two: read day first, then month first. */
  days: Day[];
  start: number;
  end: number;
}

function daysOf(written: string): Day[] {
  const date = parseDate(written.replace(CLOCK_IN_DATE, " "));
  const days = [...new Set([date?.["day-first"], date?.["month-first"]].flatMap((day) => day ?? []))];
  // Nobody who writes dates with dots puts the month first.
  return written.includes(".") ? days.slice(0, 1) : days;
}

/** The dates in a folded line that state their year, left to right. */
export function findDates(folded: string): DateMention[] {
  const mentions: DateMention[] = [];
  if (!/\d\d/.test(folded)) return mentions;
  for (const { 0: written, index: start } of DATES_IN_LINE.flatMap((form) => [...folded.matchAll(form)])) {
    const [end, days] = [start + written.length, daysOf(written)];
    const isTaken = mentions.some((mention) => start < mention.end && mention.start < end);
    if (days.length > 0 && !isTaken) mentions.push({ days, start, end });
  }
  return mentions.sort((a, b) => a.start - b.start);
}

const WITHOUT_YEAR =
  /(?<![\d/.,-])(\d{4}-)?(\d\d)(?:[/-]|\.(?=\d\d\.))(\d\d)(?![\d,])|(?<!\d)(\d\d) ?([a-z]{3})(?![a-z])/g;

/** Every day of that year which "08/30" or "31aug" in a folded line could mean. */
export function findDaysOfYear(folded: string, year: number): Day[] {
  return [...folded.matchAll(WITHOUT_YEAR)]
    .flatMap(([, yearFirst, a, b, day, name]) => {
      if (name) return makeDay(year, monthNamed(name) ?? 0, Number(day));
      return [makeDay(year, Number(a), Number(b)), yearFirst ? null : makeDay(year, Number(b), Number(a))];
    })
    .filter((day) => day !== null);
}

const MONTH_AND_DAY = new RegExp(String.raw`${DAY}(?: de | of | )${MONTH}|${MONTH} ${DAY}(?![.,:]?\d)`, "gu");

/** The first date in a folded text, taken to be on or after `from` where it gives no year or could be read two ways. */
export function findComingDay(folded: string, from: Day): Day | null {
  const [dated] = findDates(folded);
  const [undated] = folded.matchAll(MONTH_AND_DAY);
  const year = Number(from.slice(0, 4));
  const days =
    undated && (!dated || undated.index + undated[0].length <= dated.start)
      ? [year, year + 1].flatMap((each) => daysOf(`${undated[0].replace(/\.$/, "")} ${each}`))
      : (dated?.days ?? []);
  return days.filter((day) => day >= from).sort()[0] ?? null;
}
