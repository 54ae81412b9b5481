import { addDays, type Day, dayIn, daysBetween, fromDbDate } from "@/lib/base/dates";
import { ANY_MONTH } from "@/lib/base/months";
import { fold } from "@/lib/base/text";
import { findDates } from "@/lib/base/written-dates";
import type { OpenedDocument } from "@/lib/readers/document/open-document";
import { cellsOf, type Line, toLine } from "../text/lines";
import {
  DELIVERY_DATE,
  ORDER_DATE,
  OTHER_DATE,
  PAYMENT_DATE,
  PLAIN_DATE,
  RIDE_DATE,
  STAY_END,
  STAY_START,
} from "../vocabulary/dates";

const LABEL_REACH = 50;
/** How long before its mail a purchase can be, by what its date is called or where it stands. */
export const MAX_DAYS_EARLIER = { labelled: 400, yearless: 60, ride: 45, dateline: 14, bare: 3 };
const DATELINE_REACH = 5;
const MONTH = String.raw`${ANY_MONTH}(?!\p{L})\.?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th|\.)?`;
const YEARLESS = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${MONTH} ${DAY}|${DAY} (?:de |of )?${MONTH})(?![\p{L}\d:]|[.,]? (?:del? )?'?\d\d(?![:.]\d|\d?[ap]m))`,
  "gu",
);
const WEEKDAY = /\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b[., ]*$/;
const TIME = /^ (?:\| )?\d\d?:\d\d/;
const RANGE_DASH = /^ ?(?:[-–—]|to |bis |au |al )/;

const closestTo = (anchor: Day, days: Day[]) =>
  days.toSorted((a, b) => Math.abs(daysBetween(a, anchor)) - Math.abs(daysBetween(b, anchor)))[0];

/** The day on the sender's calendar. A server that writes UTC knows none, so then it is the reader's. */
export function sentDayOf({ sent, forwardedDate }: OpenedDocument, timeZone: string): Day | null {
  const local = sent && new Date(sent.at.getTime() + sent.offsetMinutes * 60_000);
  const day = sent?.offsetMinutes === 0 ? dayIn(timeZone, sent.at) : local && fromDbDate(local);
  const [original] = findDates(fold(forwardedDate ?? ""));
  if (!original) return day;
  const possible = original.days.filter((candidate) => !day || daysBetween(candidate, day) >= -1);
  return (day ? closestTo(day, possible) : possible[0]) ?? day;
}

interface LabelledDate {
  days: Day[];
  label: string;
  /** It stands by itself at the top, as a letter's date does, or in a till's stamp. */
  isDateline: boolean;
  /** Its line has no other words. */
  standsAlone: boolean;
}

function labelledDates(lines: Line[]): LabelledDate[] {
  return lines.flatMap(({ folded, amounts }, index) =>
    findDates(folded).flatMap(({ days, start, end }, position, all) => {
      const before = folded.slice(Math.max(all[position - 1]?.end ?? 0, start - LABEL_REACH), start);
      const isRange =
        (position > 0 && RANGE_DASH.test(before)) || (all.length > 1 && RANGE_DASH.test(folded.slice(end)));
      const own = cellsOf(before.replace(WEEKDAY, "")).findLast((cell) => /\p{L}/u.test(cell));
      const above = lines[index - 1]?.folded ?? "";
      const label = own ?? (above.length <= LABEL_REACH ? above : "");
      const standsAlone = own === undefined && amounts.length === 0;
      const isDateline =
        standsAlone && (index < DATELINE_REACH || (start > 0 && TIME.test(folded.slice(end))));
      return isRange
        ? []
        : { days, isDateline, standsAlone, label: label.replace(/^[\s[【■]+|[\s\]】]+$/g, "") };
    }),
  );
}

export interface DateSources {
  lines: Line[];
  sentDay: Day | null;
  /** How to read 03/04/2026 when the mail's own date doesn't settle it. */
  isMonthFirst: boolean;
}

function settle(days: Day[], { sentDay, isMonthFirst }: DateSources): Day | undefined {
  const [dayFirst, monthFirst = dayFirst] = days;
  if (sentDay) return closestTo(sentDay, days);
  return isMonthFirst ? monthFirst : dayFirst;
}

/** "March 8" is the last such day before the mail. */
function withYears(lines: Line[], sentDay: Day): Line[] {
  const year = Number(sentDay.slice(0, 4));
  const complete = (written: string) => {
    const [day = sentDay] = findDates(`${written} ${year}`)[0]?.days ?? [];
    return `${written} ${day > sentDay ? year - 1 : year}`;
  };
  return lines.map((line) => ({ ...line, folded: line.folded.replace(YEARLESS, complete) }));
}

/** How many days before its mail the order was placed, where the mail says so. */
export function ageOfOrder(sources: DateSources): number | null {
  const { lines, sentDay } = sources;
  const { days = [] } =
    labelledDates(lines).find(({ label }) => ORDER_DATE.test(label) && !OTHER_DATE.test(label)) ?? {};
  const day = settle(days, sources);
  return day && sentDay ? daysBetween(day, sentDay) : null;
}

export function findPurchaseDate(sources: DateSources, subject: string): Day | null {
  const { sentDay, lines } = sources;
  const written = labelledDates(lines);
  const dates = written.filter(({ label }) => !OTHER_DATE.test(label));
  const firstWithin = (candidates: LabelledDate[], earlier: number, later = 0) =>
    candidates
      .flatMap(({ days }) => settle(days, sources) ?? [])
      .find((day) => !sentDay || (day >= addDays(sentDay, -earlier) && day <= addDays(sentDay, later)));
  const called = (pattern: RegExp, among = dates) => among.filter(({ label }) => pattern.test(label));
  // Only the mail's own date tells a year, or that a journey is over.
  const completed = sentDay ? labelledDates(withYears([...lines, toLine(subject)], sentDay)) : [];
  const yearless = completed.filter(({ label }) => !OTHER_DATE.test(label));
  // A bill lists several days, and the last of them is when it was paid.
  const bare = sentDay ? dates.toSorted((a, b) => String(b.days).localeCompare(String(a.days))) : dates;
  return (
    firstWithin(called(ORDER_DATE), MAX_DAYS_EARLIER.labelled, 1) ??
    firstWithin(called(ORDER_DATE, yearless), MAX_DAYS_EARLIER.yearless) ??
    firstWithin(called(RIDE_DATE, completed), MAX_DAYS_EARLIER.ride) ??
    firstWithin(called(PAYMENT_DATE), MAX_DAYS_EARLIER.labelled, 1) ??
    // A plain "Date" may be a concert's, so it may not lie ahead.
    firstWithin(called(PLAIN_DATE), MAX_DAYS_EARLIER.labelled) ??
    firstWithin(
      dates.filter(({ isDateline }) => isDateline),
      MAX_DAYS_EARLIER.dateline,
    ) ??
    firstWithin(bare, MAX_DAYS_EARLIER.bare) ??
    firstWithin(
      yearless.filter(({ standsAlone }) => standsAlone),
      MAX_DAYS_EARLIER.bare,
    ) ??
    sentDay ??
    firstWithin(called(RIDE_DATE, written), 0) ??
    null
  );
}

export function findStay(sources: DateSources): { stayFrom: Day | null; stayUntil: Day | null } {
  const dates = labelledDates(sources.lines);
  const dayOf = (pattern: RegExp) => {
    const days = dates.find(({ label }) => pattern.test(label))?.days ?? [];
    return settle(days, { ...sources, sentDay: null }) ?? null;
  };
  const [stayFrom, stayUntil] = [dayOf(STAY_START), dayOf(STAY_END)];
  return { stayFrom, stayUntil: stayFrom && stayUntil && stayUntil >= stayFrom ? stayUntil : stayFrom };
}

export function findDeliveryDate(sources: DateSources): Day | null {
  const days = labelledDates(sources.lines).find(({ label }) => DELIVERY_DATE.test(label))?.days ?? [];
  return settle(days, sources) ?? null;
}
