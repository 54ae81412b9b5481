import { type Day, formatDay, monthOf } from "@/lib/base/dates";

/** "March 2026", "2026", or the dates. */
export function periodName({ from, to }: { from?: Day; to?: Day }): string {
  if (!from) return to ? `Until ${formatDay(to)}` : "All time";
  if (!to) return `Since ${formatDay(from)}`;
  const [month, year] = [monthOf(from), from.slice(0, 4)];
  if (from === month.from && to === month.to) return formatDay(from, { month: "long", year: "numeric" });
  if (from === `${year}-01-01` && to === `${year}-12-31`) return year;
  if (from === to) return formatDay(from);
  return `${formatDay(from, to.startsWith(year) ? { month: "short", day: "numeric" } : undefined)} – ${formatDay(to)}`;
}
