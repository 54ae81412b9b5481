import { z } from "zod";

/** A calendar day, YYYY-MM-DD. Days compare and sort as strings. */
export type Day = string;

/** PostgreSQL has no year 0, and adding to a day of 9999 gives no day. */
export const daySchema = z.iso
  .date()
  .refine((day) => day >= "1000" && day < "3000", "Expected a year from 1000 to 2999");

export const DAY_MS = 86_400_000;

/** Prisma reads and writes a `date` column as midnight UTC. */
export const toDbDate = (day: Day): Date => new Date(`${day}T00:00:00Z`);
export const fromDbDate = (date: Date): Day => date.toISOString().slice(0, 10);

export const dayOrNull = (date: Date | null | undefined): Day | null => (date ? fromDbDate(date) : null);

/** Null when there is no such day, as with 30 February. `month` counts from 1. */
export function makeDay(year: number, month: number, dayOfMonth: number): Day | null {
  const date = new Date(Date.UTC(year, month - 1, dayOfMonth));
  const exists =
    date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === dayOfMonth;
  return exists ? fromDbDate(date) : null;
}

/** The same day of a later month, or that month's last. */
export function addMonths(day: Day, count: number): Day {
  const { from, to } = monthOf(day, count);
  return earlierOf(addDays(from, Number(day.slice(8)) - 1), to);
}

export const earlierOf = (a: Day, b: Day): Day => (a.localeCompare(b) < 0 ? a : b);
export const laterOf = (a: Day, b: Day): Day => (a.localeCompare(b) > 0 ? a : b);

export const addDays = (day: Day, count: number): Day =>
  fromDbDate(new Date(toDbDate(day).getTime() + count * DAY_MS));

/** Positive when `to` is later. */
export const daysBetween = (from: Day, to: Day): number =>
  (toDbDate(to).getTime() - toDbDate(from).getTime()) / DAY_MS;

/** The first and last day of the month that holds `day`, or of the one `offset` months from it. */
export function monthOf(day: Day, offset = 0): { from: Day; to: Day } {
  const date = toDbDate(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + offset];
  return {
    from: fromDbDate(new Date(Date.UTC(year, month, 1))),
    to: fromDbDate(new Date(Date.UTC(year, month + 1, 0))),
  };
}

/** Making one takes far longer than using it. */
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatterOf(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify([locale, options]);
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formatters.set(key, formatter);
  return formatter;
}

/** The day that a calendar in `timeZone` shows at `instant`. */
export function dayIn(timeZone: string, instant = new Date()): Day {
  // Swedish is the locale that writes dates as ISO 8601 does.
  return formatterOf("sv-SE", { timeZone }).format(instant);
}

/** The hour, 0 to 23, that a clock in `timeZone` shows at `instant`. */
export const hourIn = (timeZone: string, instant: Date): number =>
  Number(formatterOf("en-GB", { timeZone, hour: "numeric", hourCycle: "h23" }).format(instant));

/** "Mar 4, 2026" by default. */
export function formatDay(day: Day, options: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string {
  return formatterOf("en-US", { ...options, timeZone: "UTC" }).format(toDbDate(day));
}

/** A day as a count of days, for quick arithmetic. */
export const dayNumber = (day: Day): number => Date.parse(day) / DAY_MS;

/** A year of two digits is taken to lie in this range too. */
export const isPlausibleDay = (day: Day): boolean => day >= "1970" && day < "2070";
