import { groupBy } from "@/lib/base/collections";
import { isDistinctive } from "./compare";
import { sellsManyKinds } from "./many-kinds";
import { type Merchant, merchantFromName } from "./merchant";

/** One word is a first name or a town as often as a business. */
const FEWEST_SHARED_WORDS = 2;
/** Terminals cut names short; fewer letters than this could begin any name. */
const SHORTEST_CUT_NAME = 10;
const INDEXED_LETTERS = 4;

/** "Heron Yard Leith" and "Heron Yard Soho", or a name and the same cut short. */
function areAlike(a: Merchant, b: Merchant): boolean {
  if (a.key === b.key) return true;
  if (a.brand || b.brand) return false;
  if (a.likelyCategory && b.likelyCategory && a.likelyCategory !== b.likelyCategory) return false;
  const [short, long] = a.key.length <= b.key.length ? [a, b] : [b, a];
  const parting = short.words.findIndex((word, index) => word !== long.words[index]);
  const shared = parting < 0 ? short.words : short.words.slice(0, parting);
  const isCut = short.key.length >= SHORTEST_CUT_NAME && long.key.startsWith(short.key);
  if (isCut && parting >= 0) return short.words.some(isDistinctive);
  // "Maple Grove Dental" is no kin to "Maple Grove Partners".
  const isOneTrade = parting < 0 || a.likelyCategory === b.likelyCategory;
  return isOneTrade && shared.length >= FEWEST_SHARED_WORDS && shared.some(isDistinctive);
}

/** What the keys of similar names begin with. */
export const startOf = ({ key }: Pick<Merchant, "key">): string => key.slice(0, INDEXED_LETTERS);

/**
 * From the names for which a user chose a category, makes the function that gives a similar name's. It gives null
 * where those choices disagree. A choice for a shop that sells many kinds of thing says nothing of other names.
 */
export function categoryOfSimilarName<Chosen>(
  choices: Iterable<{ name: string; category: Chosen }>,
): (name: string) => Chosen | null {
  const known = [...choices]
    .filter(({ name }) => !sellsManyKinds(name))
    .map(({ name, category }) => ({ merchant: merchantFromName(name), category }))
    .filter(({ merchant }) => !merchant.isUnnamed);
  const byStart = groupBy(known, ({ merchant }) => startOf(merchant));
  return (name) => {
    const wanted = merchantFromName(name);
    const alike = (byStart.get(startOf(wanted)) ?? []).filter(({ merchant }) => areAlike(merchant, wanted));
    const [only = null, ...others] = new Set(alike.map(({ category }) => category));
    return others.length === 0 ? only : null;
  };
}
