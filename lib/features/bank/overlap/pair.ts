import { accountOfId } from "../row";
import type { Comparable, Rule } from "./rules";

/** Keeps a day with thousands of equal amounts from costing their square. */
const MAX_CANDIDATES = 200;

/** Two rows that a script, or one account's sync, gave different ids are different, however alike. */
const idsDiffer = ({ row: a }: Comparable, { row: b }: Comparable) =>
  Boolean(a.externalId && b.externalId && a.externalId !== b.externalId) && accountOfId(a) === accountOfId(b);

/** A currency that was only assumed rules nothing out. */
const currenciesDiffer = ({ row: a }: Comparable, { row: b }: Comparable) =>
  a.currency !== b.currency && !a.namesNoCurrency && !a.assumedCurrency && !b.assumedCurrency;

/** Each bucket is in reverse, so that the earliest item can be taken off its end. */
function indexBy<Item>(items: Item[], keysOf: (item: Item) => string[]): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const item of items.toReversed()) {
    for (const key of keysOf(item)) {
      const bucket = index.get(key);
      if (bucket) bucket.push(item);
      else index.set(key, [item]);
    }
  }
  return index;
}

/**
 * Pairs incoming rows with stored ones, surest rule first. Each stored row is claimed once, so of two
 * identical coffees the second stays unpaired unless two are stored.
 */
export function pairRows<Incoming extends Comparable, Stored extends Comparable>(
  incoming: Incoming[],
  stored: Stored[],
  rules: Rule[],
): Map<Incoming, Stored> {
  const pairs = new Map<Incoming, Stored>();
  const claimed = new Set<Stored>();
  for (const rule of rules) {
    const waiting = incoming.filter((item) => !pairs.has(item));
    const free = stored.filter((item) => !claimed.has(item));
    if (waiting.length === 0 || free.length === 0) break;
    const index = indexBy(free, rule.storedKeys);

    const take = (item: Incoming, key: string) => {
      const bucket = index.get(key) ?? [];
      const fits = (other: Stored) =>
        !claimed.has(other) &&
        !idsDiffer(item, other) &&
        !currenciesDiffer(item, other) &&
        rule.accepts(item, other);
      const found = bucket.slice(-MAX_CANDIDATES).findLast(fits);
      if (!found) return false;
      bucket.splice(bucket.lastIndexOf(found), 1);
      pairs.set(item, found);
      claimed.add(found);
      return true;
    };
    for (const item of waiting) rule.incomingKeys(item).some((key) => take(item, key));
  }
  return pairs;
}
