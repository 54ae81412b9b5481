import { wordsOf } from "@/lib/base/text";

function compare(a: string, b: string) {
  const [left, right] = [new Set(wordsOf(a)), new Set(wordsOf(b))];
  return { shared: [...left].filter((word) => right.has(word)).length, sizes: [left.size, right.size] };
}

/** The share of two names' words that they have in common, from 0 to 1. */
export function similarity(a: string, b: string): number {
  const { shared, sizes } = compare(a, b);
  return shared && (2 * shared) / sizes.reduce((sum, size) => sum + size);
}

/** How much of the shorter name is in the longer one, from 0 to 1. */
export function containment(a: string, b: string): number {
  const { shared, sizes } = compare(a, b);
  return shared && shared / Math.min(...sizes);
}
