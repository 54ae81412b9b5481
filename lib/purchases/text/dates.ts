import { type Day, makeDay } from "@/lib/dates";
import { MONTH_NAMES } from "@/lib/dates/month-names";
import { anyOf } from "./phrases";

interface DateMention {
  /** One day, or for 03/04/2026 two: read day first, then month first. */
  days: Day[];
  start: number;
  end: number;
}

const MONTHS = MONTH_NAMES.map((names) => new RegExp(`^${anyOf(names.join())}$`));
const MONTH = `(?<![a-z])(?<month>${anyOf(MONTH_NAMES.flat().join())})(?![a-z])\\.?`;
const DAY = String.raw`(?<!\d)(?<day>\d\d?)(?:st|nd|rd|th|er|º|\.)?`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)(?!\d)`;
const TIME = String.raw`\d\d:\d\d:\d\d(?: [a-z]{3,4})?`;

const FORMATS = [
  String.raw`(?<!\d-?)${YEAR}(?:[-/.]| ?年 ?)(?<month>\d\d?)(?:[-/.]| ?月 ?)(?<day>\d\d?)(?!\d)`,
  `${DAY}(?: de | of |[ /-])?${MONTH}(?: del? |,? |[/-])?${YEAR}`,
  `${MONTH}[ /-]?${DAY}(?:,? ${TIME} |, ?|[ /-])${YEAR}`,
  String.raw`(?<!\d)(?<day>\d\d?)(?<gap>[ /-]?)${MONTH}\k<gap>'?(?<year>\d\d)(?![\d:.h])`,
  String.raw`(?<!\d[./-]?)(?<first>\d\d?)(?<gap>[./-]|\. )(?<second>\d\d?)\k<gap>(?<year>(?:19|20)?\d\d)(?![./-]?\d)`,
].map((format) => new RegExp(format, "g"));

function daysOf({
  year = "",
  month = "",
  day,
  first,
  second,
  gap,
}: Record<string, string | undefined>): Day[] {
  const fullYear = Number(year) + (year.length === 2 ? 2000 : 0);
  const monthNumber = Number(month) || MONTHS.findIndex((names) => names.test(month)) + 1;
  const readings = day
    ? [makeDay(fullYear, monthNumber, Number(day))]
    : [makeDay(fullYear, Number(second), Number(first)), makeDay(fullYear, Number(first), Number(second))];
  const days = [...new Set(readings.filter((reading) => reading !== null))];
  // Nobody who writes dates with dots puts the month first.
  return gap?.startsWith(".") ? days.slice(0, 1) : days;
}

/** The dates in a folded line that state their year, left to right. */
export function findDates(folded: string): DateMention[] {
  const mentions: DateMention[] = [];
  if (!/\d\d/.test(folded)) return mentions;
  for (const match of FORMATS.flatMap((format) => [...folded.matchAll(format)])) {
    const [start, end] = [match.index, match.index + match[0].length];
    const days = daysOf(match.groups ?? {});
    const isTaken = mentions.some((mention) => start < mention.end && mention.start < end);
    if (days.length > 0 && !isTaken) mentions.push({ days, start, end });
  }
  return mentions.sort((a, b) => a.start - b.start);
}
