import { type Day, formatDay, toDbDate } from "@/lib/base/dates";
import { ENGLISH_MONTHS } from "@/lib/base/months";
import type { Days } from "./types";

export const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

/** Finds a weekday or a month by its first three letters. */
export const indexOfName = (names: string[], name: string): number =>
  names.findIndex((own) => own.toLowerCase().startsWith(name.slice(0, 3).toLowerCase()));

export function withinDays({ weekdays, months, lastDay }: Days, day: Day): boolean {
  const date = toDbDate(day);
  return (
    (weekdays?.includes(date.getUTCDay()) ?? true) &&
    (months?.includes(date.getUTCMonth()) ?? true) &&
    (lastDay === null || day <= lastDay)
  );
}

const shortNames = (indexes: number[], names: string[]) =>
  indexes.map((index) => names[index]?.slice(0, 3)).join(", ");

/** "on Sat, Sun", "in Jan", "through Feb 28, 2027". Empty when every day counts. */
export function formatDays({ weekdays, months, lastDay }: Days): string {
  return [
    weekdays && `on ${shortNames(weekdays, WEEKDAYS)}`,
    months && `in ${shortNames(months, ENGLISH_MONTHS)}`,
    lastDay && `through ${formatDay(lastDay)}`,
  ]
    .filter(Boolean)
    .join(" ");
}
