import { addDays, type Day } from "@/lib/base/dates";
import { fold } from "@/lib/base/text";
import { findDates, parseDate } from "@/lib/base/written-dates";
import { LATER_DATE } from "../vocabulary/till";
import type { TillLine } from "./lines";

const TIME = /(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?!\d)/;
const SHORT_DATE = /(?<![\d/])\d\d\/\d\d\/\d\d(?![\d/])/;
const EARLIEST = "2000";

interface Calendar {
  today: Day;
  isMonthFirst: boolean;
  /** Canada's tills write 26/02/11 in every order, so the latest reading is taken. */
  isAnyOrder: boolean;
}

/** A reading that lies in the future is the wrong one. */
function daysIn(text: string, { today, isMonthFirst, isAnyOrder }: Calendar): Day[] {
  const isPossible = (day?: Day | null): day is Day =>
    Boolean(day && day >= EARLIEST && day <= addDays(today, 1));
  const folded = fold(text).replace(/(?<=[a-z]{3})(?=\d)|(?<=\d,)(?=20\d\d)/g, " ");
  const days = findDates(folded).flatMap(
    ({ days }) => (isMonthFirst ? days.toReversed() : days).find(isPossible) ?? [],
  );
  const short = parseDate(SHORT_DATE.exec(text)?.[0] ?? "");
  if (short && isAnyOrder) return Object.values(short).filter(isPossible).sort().slice(-1);
  return days.length > 0 ? days : [short?.["year-first"]].filter(isPossible);
}

/** When the till printed it: the date that stands by a time, and is repeated most. */
export function findStamp(lines: TillLine[], calendar: Calendar): { date: Day | null; time?: string } {
  const scores = new Map<Day, number>();
  const times = new Map<Day, string>();
  for (const [at, { text, label }] of lines.entries()) {
    const [, hour, minute] = TIME.exec(text) ?? TIME.exec(lines[at + 1]?.text ?? "") ?? [];
    for (const day of daysIn(text, calendar)) {
      const score = LATER_DATE.test(label)
        ? 0.1
        : 1 + Number(TIME.test(text)) + Number(/dat[eu]/.test(label)) / 2;
      scores.set(day, (scores.get(day) ?? 0) + score);
      if (hour && !times.has(day)) times.set(day, `${hour.padStart(2, "0")}:${minute}`);
    }
  }
  const [date] = [...scores].sort(([, a], [, b]) => b - a)[0] ?? [];
  return date ? { date, time: times.get(date) } : { date: null };
}
