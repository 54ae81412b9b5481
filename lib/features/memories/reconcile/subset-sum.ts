import { sumOf } from "@/lib/base/collections";

/** With more than this, some subset adds up to any total by chance. */
const MOST_CANDIDATES = 16;
const MOST_PARTS = 8;

function* subsets<T>(items: T[], size: number, total: number, amountOf: (item: T) => number): Generator<T[]> {
  for (const [index, item] of items.entries()) {
    const rest = total - amountOf(item);
    if (size === 1 && rest === 0) yield [item];
    if (size === 1 || rest <= 0) continue;
    for (const others of subsets(items.slice(index + 1), size - 1, rest, amountOf)) yield [item, ...others];
  }
}

/**
 * The fewest items, and at least `least`, that add up to `total`; earlier items are preferred. Not unique
 * when as few items of other amounts would do.
 */
export function findSubset<T>(
  items: T[],
  { total, least, amountOf }: { total: number; least: number; amountOf: (item: T) => number },
): { parts: T[]; isUnique: boolean } | null {
  const usable = items
    .filter((item) => amountOf(item) > 0 && amountOf(item) <= total)
    .slice(0, MOST_CANDIDATES);
  if (sumOf(usable.map(amountOf)) < total) return null;
  const amounts = (parts: T[]) => String(parts.map(amountOf).sort((a, b) => a - b));
  for (let size = least; size <= MOST_PARTS; size++) {
    const [parts, ...others] = subsets(usable, size, total, amountOf);
    if (parts) return { parts, isUnique: others.every((other) => amounts(other) === amounts(parts)) };
  }
  return null;
}
