import { addDays, type Day, daysBetween } from "@/lib/base/dates";

export interface Stretch {
  from: Day;
  until: Day;
}

/** From the first of these days to the last. */
export function spanOf(days: Day[]): Stretch {
  const sorted = days.toSorted();
  return { from: sorted[0] ?? "", until: sorted.at(-1) ?? "" };
}

export const spanOfRows = (rows: { date: Day }[]): Stretch => spanOf(rows.map(({ date }) => date));

export const lengthOf = ({ from, until }: Stretch): number => daysBetween(from, until) + 1;

export const widened = ({ from, until }: Stretch, days: number): Stretch => ({
  from: addDays(from, -days),
  until: addDays(until, days),
});

export function sharedDays(a: Stretch, b: Stretch): Stretch | null {
  const [from, until] = [spanOf([a.from, b.from]).until, spanOf([a.until, b.until]).from];
  return from <= until ? { from, until } : null;
}

/** In order, and joined where at most `gap` days lie between two. */
export function joinStretches(stretches: Stretch[], gap = 0): Stretch[] {
  const joined: Stretch[] = [];
  for (const { from, until } of stretches.toSorted((a, b) => a.from.localeCompare(b.from))) {
    const last = joined.at(-1);
    if (!last || daysBetween(last.until, from) > gap + 1) joined.push({ from, until });
    else if (until > last.until) last.until = until;
  }
  return joined;
}
