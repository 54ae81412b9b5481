import { addDays, type Day, dayIn, daysBetween, fromDbDate } from "@/lib/base/dates";
import { fold } from "@/lib/base/text";
import { findDates } from "@/lib/base/written-dates";
import type { OpenedDocument } from "@/lib/readers/document/open-document";
import { cellsOf, type Line } from "../text/lines";
import {
  DELIVERY_DATE,
  ORDER_DATE,
  OTHER_DATE,
  PAYMENT_DATE,
  PLAIN_DATE,
  STAY_END,
  STAY_START,
} from "../vocabulary/dates";

const LABELS = [ORDER_DATE, PAYMENT_DATE, PLAIN_DATE];
const LABEL_REACH = 50;
/** How long before its mail a purchase can be, going by a labelled date and by a bare one. */
export const MAX_DAYS_EARLIER = { labelled: 400, bare: 3 };
const WEEKDAY = /\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b[., ]*$/;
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
}

function labelledDates(lines: Line[]): LabelledDate[] {
  return lines.flatMap(({ folded }, index) =>
    findDates(folded).flatMap(({ days, start, end }, position, all) => {
      const before = folded.slice(Math.max(all[position - 1]?.end ?? 0, start - LABEL_REACH), start);
      const isRange =
        (position > 0 && RANGE_DASH.test(before)) || (all.length > 1 && RANGE_DASH.test(folded.slice(end)));
      const own = cellsOf(before.replace(WEEKDAY, "")).findLast((cell) => /\p{L}/u.test(cell));
      const above = lines[index - 1]?.folded ?? "";
      const label = own ?? (above.length <= LABEL_REACH ? above : "");
      return isRange ? [] : { days, label: label.replace(/^[\s[【■]+|[\s\]】]+$/g, "") };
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

export function findPurchaseDate(sources: DateSources): Day | null {
  const { sentDay } = sources;
  const dates = labelledDates(sources.lines).filter(({ label }) => !OTHER_DATE.test(label));
  const firstWithin = (candidates: LabelledDate[], earlier: number, later: number) =>
    candidates
      .flatMap(({ days }) => settle(days, sources) ?? [])
      .find((day) => !sentDay || (day >= addDays(sentDay, -earlier) && day <= addDays(sentDay, later)));

  for (const pattern of LABELS) {
    const labelled = dates.filter(({ label }) => pattern.test(label));
    // A plain "Date" may be a concert's, so it may not lie ahead.
    const day = firstWithin(labelled, MAX_DAYS_EARLIER.labelled, pattern === PLAIN_DATE ? 0 : 1);
    if (day) return day;
  }
  // A bill lists several days, and the last of them is when it was paid.
  const bare = sentDay ? dates.toSorted((a, b) => String(b.days).localeCompare(String(a.days))) : dates;
  return firstWithin(bare, MAX_DAYS_EARLIER.bare, 0) ?? sentDay;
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
