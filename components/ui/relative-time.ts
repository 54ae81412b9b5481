import { DAY_MS } from "@/lib/base/dates";

const UNITS = [
  ["year", 365 * DAY_MS],
  ["month", 30 * DAY_MS],
  ["day", DAY_MS],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

// Not "auto", whose "yesterday" and "last month" claim a calendar that elapsed time does not know.
const formatter = new Intl.RelativeTimeFormat("en-US", { numeric: "always" });

/** "5 minutes ago" or "in 2 days". */
export function relativeTime(instant: Date, now: number): string {
  const offset = instant.getTime() - now;
  const match = UNITS.find(([, length]) => Math.abs(offset) >= length);
  if (!match) return "just now";
  const [unit, length] = match;
  return formatter.format(Math.sign(offset) * Math.round(Math.abs(offset) / length), unit);
}
