import { addDays, addMonths, type Day, dayNumber, monthOf } from "@/lib/base/dates";
import { ENGLISH_MONTH, monthNamed } from "@/lib/base/months";

interface Period {
  from?: Day;
  to?: Day;
}

const yearOf = (year: number | string) => ({ from: `${year}-01-01`, to: `${year}-12-31` });

function unitOf(unit: string, today: Day, back: number): Period {
  if (unit === "month") return monthOf(today, -back);
  if (unit === "year") return yearOf(Number(today.slice(0, 4)) - back);
  // Day 0 was a Thursday, and weeks begin on Monday.
  const from = addDays(today, -((dayNumber(today) + 3) % 7) - 7 * back);
  return { from, to: addDays(from, 6) };
}

function lastOf(count: number, unit: string, today: Day): Period {
  const start = {
    day: addDays(today, -count),
    week: addDays(today, -7 * count),
    month: addMonths(today, -count),
  }[unit];
  return { from: addDays(start ?? addMonths(today, -12 * count), 1), to: today };
}

/** Without a year, the latest month of that name. */
function monthNamedIn(name: string, year: string | undefined, today: Day): Period {
  const start = (of: number | string) => `${of}-${String(monthNamed(name)).padStart(2, "0")}-01`;
  const current = Number(today.slice(0, 4));
  return monthOf(start(year ?? (start(current) <= today ? current : current - 1)));
}

const YEAR = "(?:19|20)\\d\\d";
const sinceOr = (lead: string | undefined, period: Period) =>
  lead === "since" ? { from: period.from } : period;

const FORMS: [string, (found: (string | undefined)[], today: Day) => Period][] = [
  [
    "today|yesterday",
    ([word], today) => ({
      from: addDays(today, word === "today" ? 0 : -1),
      to: addDays(today, word === "today" ? 0 : -1),
    }),
  ],
  [
    "(?:last|past) (\\d\\d?) (day|week|month|year)s?",
    ([, count, unit = ""], today) => lastOf(Number(count), unit, today),
  ],
  [
    "(?:(since) )?(this|last) (week|month|year)",
    ([, lead, which, unit = ""], today) => sinceOr(lead, unitOf(unit, today, which === "last" ? 1 : 0)),
  ],
  // "May" alone is more often a verb.
  [
    `(?:(in|since|during|last) |(?!may(?! \\d)))(${ENGLISH_MONTH})(?: (${YEAR}))?`,
    ([, lead, name = "", year], today) => sinceOr(lead, monthNamedIn(name, year, today)),
  ],
  [`(?:(in|since|during) )?(${YEAR})(?![.,]\\d)`, ([, lead, year = ""]) => sinceOr(lead, yearOf(year))],
];

/** The first period that a folded text names, and the text without it. */
export function takePeriod(text: string, today: Day): { period: Period; rest: string } {
  for (const [form, periodOf] of FORMS) {
    const found = new RegExp(`(?<![\\w$€£.,-])(?:${form})(?![\\w-])`).exec(text);
    if (found) return { period: periodOf(found, today), rest: text.replace(found[0], " ") };
  }
  return { period: {}, rest: text };
}
