import { type Day, daysBetween } from "@/lib/base/dates";
import type { DateOrder } from "@/lib/base/written-dates";
import { DAYS_TO_BOOK, mentionedDay } from "@/lib/readers/descriptor/mentioned-day";
import { cellAt } from "./column";
import type { Entry } from "./entries";
import type { Layout } from "./layout";
import type { Locale } from "./locale";

// Each clue picks day-first or month-first for a table whose dates are all valid both ways, or stays silent.

const BOTH = ["day-first", "month-first"] as const;
type Clue = (typeof BOTH)[number] | null;

/** Fewer different days than this can be in order by chance. */
const DAYS_TO_TRUST_SORTING = 5;
const DAYS_TO_TRUST_CLUSTER = 6;
/** Bills do gather on the first of each month, but hardly on any other day. */
const DAYS_TO_TRUST_CLUSTER_PAST_THE_FIRST = 3;
const MONTH_DAYS = 31;
/** Read the wrong way round, the days of one month become months. */
const MONTHS_IN_YEAR = 12;

const DOTTED = /^\d\d?\. ?\d\d?\./;
/** Countries where both orders are in use, or whose currency travels widely. */
const UNTELLING_CURRENCIES = new Set(["USD", "CAD", "PHP", "JPY", "CNY", "KRW", "TWD"]);

function onlyOrder(test: (order: NonNullable<Clue>) => boolean): Clue {
  const passing = BOTH.filter(test);
  return passing.length === 1 ? (passing[0] ?? null) : null;
}

export const daysUnder = (entries: Entry[], order: DateOrder): Day[] => [
  ...new Set(entries.flatMap(({ date }) => date[order] ?? [])),
];

export function spanOf(days: Day[]): number {
  const sorted = days.toSorted();
  return daysBetween(sorted[0] ?? "", sorted.at(-1) ?? "");
}

/** "Date (DD/MM/YYYY)" */
export function byHeading(layout: Layout): Clue {
  const heading = layout.dates[0]?.heading ?? "";
  if (/\b(?:dd|tt|jj)\W?mm/i.test(heading)) return "day-first";
  return /\bmm\W?dd/i.test(heading) ? "month-first" : null;
}

const isNear = (a: Day | null, b: Day | null) => !a || !b || Math.abs(daysBetween(a, b)) <= DAYS_TO_BOOK;

/** Purchase and posting are days apart, not months. */
export const bySecondDate = (entries: Entry[]): Clue =>
  onlyOrder((order) =>
    entries.every(({ date, otherDate }) => isNear(date[order], otherDate?.[order] ?? null)),
  );

/** Descriptions often hold the day of the purchase, shortly before the row's own date. */
export function byDescriptions(entries: Entry[]): Clue {
  const votes = entries.map(({ date, text }) =>
    onlyOrder((order) => mentionedDay(text, date[order] ?? "") !== null),
  );
  return onlyOrder((order) => votes.includes(order));
}

/** Banks sort their rows, and a month's worth of days does not fall on one day of many months. */
export function bySequence(entries: Entry[]): Clue {
  const sorted = onlyOrder((order) => {
    const days = daysUnder(entries, order);
    const ascending = days.toSorted();
    const isSorted = [ascending.join(), ascending.toReversed().join()].includes(days.join());
    return days.length >= DAYS_TO_TRUST_SORTING && isSorted;
  });
  // Rent or interest does come on one day of each month, but then the rows read alike.
  const kinds = new Set(entries.map(({ text }) => text.split(/[ \d]/)[0]));
  const clustered = onlyOrder((order) => {
    const days = daysUnder(entries, order);
    const couldBeFirsts = days.some((day) => day.slice(5, 7) === "01");
    const needed = couldBeFirsts ? DAYS_TO_TRUST_CLUSTER : DAYS_TO_TRUST_CLUSTER_PAST_THE_FIRST;
    return Math.min(days.length, kinds.size) >= needed && spanOf(days) < MONTH_DAYS;
  });
  return sorted ?? clustered;
}

/** No country writes month.day.year with dots. */
export const byDots = (entries: Entry[], layout: Layout): Clue =>
  entries.some((entry) => DOTTED.test(cellAt(entry, layout.dates[0]))) ? "day-first" : null;

/** The habit of the file's country. Software overrides habits, so the dates must not look like the other order. */
export function byCountry(entries: Entry[], locale: Locale): Clue {
  const soundsDayFirst =
    locale.language === "other" ||
    locale.hasDecimalCommas ||
    locale.soundsCommonwealth ||
    [...locale.currencies].some((currency) => !UNTELLING_CURRENCIES.has(currency));
  const habit = onlyOrder((order) => (order === "day-first" ? soundsDayFirst : locale.soundsAmerican));
  const withinAMonth = onlyOrder((order) => spanOf(daysUnder(entries, order)) < MONTHS_IN_YEAR);
  return withinAMonth && withinAMonth !== habit ? null : habit;
}
