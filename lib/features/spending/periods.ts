import { addDays, type Day, daysBetween, earlierOf, monthOf } from "@/lib/base/dates";

interface Period {
  from: Day;
  to: Day;
}

const monthNumber = (day: Day) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));

/** The period of the same length, this many later. Whole months stay whole months. */
export function shifted({ from, to }: Period, steps: number): Period {
  if (from === monthOf(from).from && to === monthOf(to).to) {
    const months = (monthNumber(to) - monthNumber(from) + 1) * steps;
    return { from: monthOf(from, months).from, to: monthOf(to, months).to };
  }
  const days = (daysBetween(from, to) + 1) * steps;
  return { from: addDays(from, days), to: addDays(to, days) };
}

/** What a period is compared with: the one before, up to the same day while this one is still running. */
export function periodBefore(period: Period, today: Day): Period {
  const { from, to } = shifted(period, -1);
  if (today < period.from || today >= period.to) return { from, to };
  return { from, to: earlierOf(addDays(from, daysBetween(period.from, today)), to) };
}
