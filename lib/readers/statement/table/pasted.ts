// People paste one export below another, header and all, and the two may overlap.
import { cellAt } from "./column";
import type { Entry } from "./entries";
import type { Layout } from "./layout";
import type { Section } from "./sections";

/** The rows that stand above an earlier header too. Two equal coffees leave different balances, so only a balance proves it. */
export function pastedTwice(
  entries: Entry[],
  { repeatedHeaders = [] }: Section,
  { balance }: Layout,
): Set<Entry> {
  const repeats = new Set<Entry>();
  if (repeatedHeaders.length === 0) return repeats;
  const firstIn = new Map<string, number>();
  let part = 0;
  for (const entry of entries) {
    while ((repeatedHeaders[part] ?? Infinity) < entry.line) part += 1;
    if (!/\d/.test(cellAt(entry, balance))) continue;
    const key = entry.cells.join("\n");
    if (!firstIn.has(key)) firstIn.set(key, part);
    else if (firstIn.get(key) !== part) repeats.add(entry);
  }
  return repeats;
}
