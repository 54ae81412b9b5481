import type { Hours } from "./types";

/** When "after 11 pm" stops being true. */
export const NIGHT_ENDS = 5;

export function withinHours({ from, to }: Hours, hour: number): boolean {
  return from < to ? hour >= from && hour < to : hour >= from || hour < to;
}

export function formatHour(hour: number): string {
  if (hour % 12 === 0) return hour === 12 ? "noon" : "midnight";
  return `${hour % 12} ${hour < 12 ? "a.m." : "p.m."}`;
}

/** "11 p.m. to 5 a.m." */
export const formatHours = ({ from, to }: Hours): string => `${formatHour(from)} to ${formatHour(to)}`;
