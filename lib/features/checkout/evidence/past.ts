import { daysBetween } from "@/lib/base/dates";
import { isShopOf, productOfSite } from "@/lib/catalog/products/sites";
import type { Facts, Line, PastItem } from "./facts";
import type { Finding } from "./finding";
import { keyWordsOf, sharedWords } from "./key-words";
import { PRICE, sizeOf } from "./price-scale";

const YEAR = 365;

/** After this many days, another of the same kind is a replacement. */
const LIFESPAN_DAYS = new Map([
  ["running shoes", 120],
  ["sneakers", 1.5 * YEAR],
  ["phone", 3 * YEAR],
]);
const USUAL_LIFESPAN_DAYS = 5 * YEAR;

/** Something at under a tenth of the price is a part or an accessory, whatever its title says. */
const SAME_LEAGUE = 0.1;
/** A $9.99 charge from "Kindle" was not for an e-reader. */
const CHARGE_COULD_BE_ONE = 0.4;

const isSameKind = (item: PastItem, { product }: Line) =>
  product !== null && product.kind !== product.family && item.product?.kind === product.kind;

/** Each refund cancels the newest earlier purchase of its kind. */
function keptOf(newestFirst: PastItem[]): PastItem[] {
  const refunds = newestFirst.filter((item) => item.isRefund);
  return newestFirst.filter((item) => {
    if (item.isRefund) return false;
    const index = refunds.findIndex((refund) => refund.day >= item.day);
    if (index >= 0) refunds.splice(index, 1);
    return index < 0;
  });
}

const keptOfKind = (line: Line, { past }: Facts) => keptOf(past.filter((item) => isSameKind(item, line)));

function isComparable({ price, isItemised }: PastItem, { amount }: Line): boolean {
  if (!price) return true;
  const [paid, asked] = [sizeOf(price), sizeOf(amount)];
  return asked >= paid * SAME_LEAGUE && (isItemised || paid >= asked * CHARGE_COULD_BE_ONE);
}

function isStillInUse(item: PastItem, line: Line, facts: Facts): boolean {
  const lifespan = LIFESPAN_DAYS.get(line.product?.kind ?? "") ?? USUAL_LIFESPAN_DAYS;
  return daysBetween(item.day, facts.purchase.day) <= lifespan && isComparable(item, line);
}

function findInNotes({ product, amount }: Line, { notes }: Facts): Finding | null {
  const source = notes.belongings.find(({ kinds }) => kinds.some((kind) => kind === product?.kind));
  // With no price to compare, a cheap one is more likely a part for it.
  if (!source || sizeOf(amount) < PRICE.small) return null;
  return { type: "ownedInNotes", signal: "alreadyOwned", source };
}

/** A lasting thing of the same kind, bought and not returned, or listed in the notes. */
export function findOwned(line: Line, facts: Facts): Finding | null {
  if (!line.product?.durable) return null;
  const owned = keptOfKind(line, facts).find((item) => isStillInUse(item, line, facts));
  if (!owned) return findInNotes(line, facts);
  return { type: "owned", signal: "alreadyOwned", item: owned, productKind: line.product.kind };
}

function isSimilar(item: PastItem, line: Line, host: string): boolean {
  if (item.product && line.product) return item.product.family === line.product.family;
  const words = keyWordsOf(`${item.name} ${item.merchant}`);
  const needed = Math.min(2, keyWordsOf(line.name).size) || 1;
  return (
    sharedWords(words, keyWordsOf(line.name)) >= needed || (!item.product && isSpecialist(item, line, host))
  );
}

/** A bare charge says what was bought only at a shop that sells one sort of thing. */
function isSpecialist(item: PastItem, line: Line, host: string): boolean {
  const shop = productOfSite(host);
  return shop !== null && shop.category === line.product?.category && isShopOf(item.merchant, host);
}

function similarTo(line: Line, facts: Facts): PastItem[] {
  const others = facts.past.filter(
    (item) => !item.isRefund && !isSameKind(item, line) && isSimilar(item, line, facts.purchase.host),
  );
  return [...keptOfKind(line, facts), ...others];
}

const asBoughtBefore = (item?: PastItem): Finding | null =>
  item ? { type: "bought", signal: "boughtBefore", item } : null;

export const findSimilar = (line: Line, facts: Facts) => asBoughtBefore(similarTo(line, facts)[0]);

/** For a purchase that nothing speaks against: the last socks are worth a mention, and the last sweater is not. */
export const findLastOfKind = (line: Line, facts: Facts) => asBoughtBefore(keptOfKind(line, facts)[0]);

const PILES = [
  { pile: "cut", signal: "sortedCut" },
  { pile: "need", signal: "sortedNeed" },
  { pile: "want", signal: "context" },
] as const;

/** The pile that most of the similar purchases went to. */
export function findSorting(line: Line, facts: Facts): Finding | null {
  const sorted = similarTo(line, facts).filter((item) => item.pile);
  for (const { pile, signal } of PILES) {
    const inPile = sorted.filter((item) => item.pile === pile);
    const [example] = inPile;
    if (!example || inPile.length * 2 <= sorted.length) continue;
    return { type: "sorted", signal, pile, count: inPile.length, outOf: sorted.length, example };
  }
  return null;
}
