import { type Day, toDbDate } from "@/lib/base/dates";
import type { Days } from "./types";

export const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

/** Sunday is 0. */
export const weekdayNamed = (name: string): number =>
  WEEKDAYS.findIndex((own) => own.toLowerCase().startsWith(name.slice(0, 3).toLowerCase()));

export function withinDays({ weekdays, months, lastDay }: Days, day: Day): boolean {
  const date = toDbDate(day);
  return (
    (weekdays?.includes(date.getUTCDay()) ?? true) &&
    (months?.includes(date.getUTCMonth()) ?? true) &&
    (lastDay === null || day <= lastDay)
  );
}
