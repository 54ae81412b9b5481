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

interface Wanted<T> {
  total: number;
  /** The fewest items that may make it. */
  least: number;
  amountOf: (item: T) => number;
}

/** The choices of items that add up to `total`, a size at a time from the smallest. Earlier items come first. */
export function* subsetsBySize<T>(items: T[], { total, least, amountOf }: Wanted<T>): Generator<T[][]> {
  const usable = items
    .filter((item) => amountOf(item) > 0 && amountOf(item) <= total)
    .slice(0, MOST_CANDIDATES);
  if (sumOf(usable.map(amountOf)) < total) return;
  for (let size = least; size <= MOST_PARTS; size++) yield [...subsets(usable, size, total, amountOf)];
}

/** The first of those choices. Not unique when as few items of other amounts would do. */
export function findSubset<T>(items: T[], wanted: Wanted<T>): { parts: T[]; isUnique: boolean } | null {
  const amounts = (parts: T[]) => String(parts.map(wanted.amountOf).sort((a, b) => a - b));
  for (const [parts, ...others] of subsetsBySize(items, wanted)) {
    if (parts) return { parts, isUnique: others.every((other) => amounts(other) === amounts(parts)) };
  }
  return null;
}
