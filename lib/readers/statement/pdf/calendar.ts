import { addDays, type Day, daysBetween, makeDay, monthOf } from "@/lib/base/dates";
import { ANY_MONTH, monthNamed } from "@/lib/base/months";
import { fold } from "@/lib/base/text";
import { type DateOrder, findDates, parseDate, YEAR_LAST_ORDERS } from "@/lib/base/written-dates";
import type { Claim } from "../period";
import { periodInTitle } from "../table/title-period";
import { type Line, textOf } from "./cells";
import type { RowDate } from "./row-dates";

/** How to read a statement's dates under one order. */
export interface Calendar {
  order: DateOrder;
  period: Claim;
  dayOf(date: RowDate): Day | null;
}

/** A row may be booked a little after the day that the statement gives for itself. */
const DAYS_PAST_THE_END = 10;
/** A card's purchases start before its period, and the only date on it may be when payment is due. */
const [DAYS_BEFORE_PERIOD, DAYS_BEFORE_LATEST_DATE] = [35, 100];
const MONTH_AND_YEAR = new RegExp(String.raw`(?<!\p{L})(${ANY_MONTH})\.?(?: de)? (20\d\d)(?!\d)`, "u");

/** The last day that the statement mentions near its top, or the end of the month that it names. */
function latestDayIn(lines: Line[], order: DateOrder): Day | undefined {
  const texts = lines.map(({ cells }) => fold(textOf(cells)));
  const days = texts.flatMap((text) =>
    findDates(text).flatMap(({ start, end }) => parseDate(text.slice(start, end))?.[order] ?? []),
  );
  const [, month = "", year] = MONTH_AND_YEAR.exec(texts.join(" | ")) ?? [];
  const named = makeDay(Number(year), monthNamed(month) ?? 0, 1);
  const [first] = days;
  // An offer that ends next year says nothing of this statement.
  const near = days.filter((day) => first && Math.abs(daysBetween(first, day)) <= DAYS_BEFORE_LATEST_DATE);
  return near.sort().at(-1) ?? (named ? monthOf(named).to : undefined);
}

function inLatestYear(day: Day, limit: Day): Day | null {
  const [, month = 0, dayOfMonth = 0] = day.split("-").map(Number);
  const year = Number(limit.slice(0, 4));
  const candidates = [year, year - 1].map((candidate) => makeDay(candidate, month, dayOfMonth));
  return candidates.find((candidate) => candidate && candidate <= limit) ?? null;
}

/** The calendars under which every row has a day, and most of them one in the statement's own time. */
export function calendarsOf(dates: RowDate[], around: Line[]): Calendar[] {
  const titles = around.map(({ cells, index }) => ({ line: index, cells: cells.map(({ text }) => text) }));
  const calendars = [...YEAR_LAST_ORDERS, "year-first" as const].flatMap((order) => {
    const period = periodInTitle(titles, order);
    const end = period.until ?? latestDayIn(around, order);
    const limit = end && addDays(end, DAYS_PAST_THE_END);
    const dayOf = ({ written, hasYear }: RowDate) => {
      const day = written[order];
      return hasYear || !day ? day : limit ? inLatestYear(day, limit) : null;
    };
    const days = dates.map(dayOf);
    if (days.includes(null)) return [];
    const start = period.from
      ? addDays(period.from, -DAYS_BEFORE_PERIOD)
      : end && addDays(end, -DAYS_BEFORE_LATEST_DATE);
    const isBetween = (from?: Day | null, until?: Day | null) =>
      days.filter((day) => day && from && until && day >= from && day <= until).length;
    // A period that is valid only one way round, or holds more of the rows, speaks for that way.
    const fit = isBetween(start, limit) + isBetween(period.from, period.until);
    return { order, period, dayOf, fit };
  });
  const best = Math.max(...calendars.map(({ fit }) => fit));
  const fitting = calendars.filter(({ fit }) => fit === best);
  // Nobody who writes dates with dots puts the month first.
  if (dates.every(({ isDotted }) => isDotted)) return fitting.slice(0, 1);
  return fitting.length > 1 ? fitting.filter(({ order }) => order !== "year-first") : fitting;
}
