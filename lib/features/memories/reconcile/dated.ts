import { DAY_MS } from "@/lib/base/dates";
import type { Dated } from "./types";

export const dateOfDay = (day: number): Date => new Date(day * DAY_MS);

export function inOrder(a: Dated, b: Dated): number {
  if (a.day !== b.day) return a.day - b.day;
  if (a.rank === b.rank) return 0;
  return a.rank < b.rank ? -1 : 1;
}

function firstFrom(sorted: readonly Dated[], day: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle]?.day ?? day) < day) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The records of a list sorted by day that fall from one day to another, both included. */
export function between<T extends Dated>(sorted: readonly T[], from: number, until: number): T[] {
  return sorted.slice(firstFrom(sorted, from), firstFrom(sorted, until + 1));
}
