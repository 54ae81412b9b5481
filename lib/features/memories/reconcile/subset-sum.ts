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

/** Every choice of items that adds up to `total`: the smallest first, and of those, the one of earlier items. */
export function* subsetsMaking<T>(items: T[], { total, least, amountOf }: Wanted<T>): Generator<T[]> {
  const usable = items
    .filter((item) => amountOf(item) > 0 && amountOf(item) <= total)
    .slice(0, MOST_CANDIDATES);
  if (sumOf(usable.map(amountOf)) < total) return;
  for (let size = least; size <= MOST_PARTS; size++) yield* subsets(usable, size, total, amountOf);
}

/** The first of those choices. Not unique when as few items of other amounts would do. */
export function findSubset<T>(items: T[], wanted: Wanted<T>): { parts: T[]; isUnique: boolean } | null {
  const [parts] = subsetsMaking(items, wanted);
  if (!parts) return null;
  const amounts = (some: T[]) => String(some.map(wanted.amountOf).sort((a, b) => a - b));
  for (const other of subsetsMaking(items, { ...wanted, least: parts.length })) {
    if (other.length > parts.length) break;
    if (amounts(other) !== amounts(parts)) return { parts, isUnique: false };
  }
  return { parts, isUnique: true };
}
