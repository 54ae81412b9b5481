import { addDays, type Day, daysBetween, monthOf, toDbDate } from "@/lib/base/dates";
import type { Period } from "./types";

/** Weeks and fortnights are counted from this Monday. */
const FIRST_MONDAY = "1970-01-05";

function daysFromMonday(day: Day, length: number): { from: Day; to: Day } {
  const from = addDays(day, -(daysBetween(FIRST_MONDAY, day) % length));
  return { from, to: addDays(from, length - 1) };
}

function monthsFromJanuary(day: Day, length: number): { from: Day; to: Day } {
  const elapsed = toDbDate(day).getUTCMonth() % length;
  return { from: monthOf(day, -elapsed).from, to: monthOf(day, length - elapsed - 1).to };
}

const BOUNDS: Record<Period, (day: Day) => { from: Day; to: Day }> = {
  day: (day) => ({ from: day, to: day }),
  week: (day) => daysFromMonday(day, 7),
  fortnight: (day) => daysFromMonday(day, 14),
  month: (day) => monthOf(day),
  "two-month period": (day) => monthsFromJanuary(day, 2),
  quarter: (day) => monthsFromJanuary(day, 3),
  "four-month period": (day) => monthsFromJanuary(day, 4),
  "half-year": (day) => monthsFromJanuary(day, 6),
  year: (day) => monthsFromJanuary(day, 12),
};

/** The first and last day of the calendar period that holds `day`. */
export const periodOf = (period: Period, day: Day) => BOUNDS[period](day);

const OTHER_PERIODS: Partial<Record<Period, string>> = {
  "two-month period": "every two months",
  "four-month period": "every four months",
  "half-year": "every six months",
};

/** "a month", "every six months" */
export const periodWords = (period: Period): string => OTHER_PERIODS[period] ?? `a ${period}`;

export const TIMES_A_YEAR: Record<Period, number> = {
  day: 365,
  week: 52,
  fortnight: 26,
  month: 12,
  "two-month period": 6,
  quarter: 4,
  "four-month period": 3,
  "half-year": 2,
  year: 1,
};

const EACH = "(?:(?:a|per|each|every|for the) |/ ?)";
/** How a line says each period, as the source of a pattern. */
export const PERIOD_NAMES: Record<Period, string> = {
  day: `${EACH}day|daily`,
  week: `${EACH}(?:week|wk)|(?<!bi-)weekly|pw|(?<=, )week$`,
  fortnight: `${EACH}(?:fortnight|(?:two|2|other) weeks?)|fortnightly|bi-?weekly`,
  month: `${EACH}(?:month|mo|mth)|monthly|pcm|(?<=, )month$`,
  "two-month period": `${EACH}(?:two|2|other) months?`,
  quarter: `${EACH}(?:quarter|(?:three|3) months)|quarterly`,
  "four-month period": `${EACH}(?:four|4) months`,
  "half-year": `${EACH}(?:half[- ]year|(?:six|6) months)`,
  year: `${EACH}(?:year|yr|annum)|yearly|annual(?:ly)?|(?<=, )year$`,
};
