import { daysBetween } from "@/lib/base/dates";
import { isShopOf, productOfSite } from "@/lib/catalog/products/sites";
import { namesThing } from "@/lib/catalog/rules/topic";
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

/** The purchases among these. Each refund marks the newest earlier one as returned. */
function withReturns(newestFirst: PastItem[]): PastItem[] {
  const refunds = newestFirst.filter((item) => item.isRefund);
  return newestFirst
    .filter((item) => !item.isRefund)
    .map((item) => {
      const index = item.returnedOn ? -1 : refunds.findIndex((refund) => refund.day >= item.day);
      return index < 0 ? item : { ...item, returnedOn: refunds.splice(index, 1)[0]?.day };
    });
}

const boughtOfKind = (line: Line, { past }: Facts) =>
  withReturns(past.filter((item) => isSameKind(item, line)));

const keptOfKind = (line: Line, facts: Facts) =>
  boughtOfKind(line, facts).filter(({ returnedOn }) => !returnedOn);

export function findReturned(line: Line, facts: Facts): Finding | null {
  const item = boughtOfKind(line, facts).find(({ returnedOn }) => returnedOn);
  return item?.returnedOn
    ? { type: "returned", signal: "returnedBefore", item, returnedOn: item.returnedOn }
    : null;
}

function isComparable({ price, isItemised }: PastItem, { amount }: Line): boolean {
  if (!price) return true;
  const [paid, asked] = [sizeOf(price), sizeOf(amount)];
  return asked >= paid * SAME_LEAGUE && (isItemised || paid >= asked * CHARGE_COULD_BE_ONE);
}

function isStillInUse(item: PastItem, line: Line, facts: Facts): boolean {
  const lifespan = LIFESPAN_DAYS.get(line.product?.kind ?? "") ?? USUAL_LIFESPAN_DAYS;
  return daysBetween(item.day, facts.purchase.day) <= lifespan && isComparable(item, line);
}

function findInNotes({ name, product, amount }: Line, { notes }: Facts): Finding | null {
  const source = product && notes.belongings.find(({ topic }) => namesThing(topic, { ...product, name }));
  // With no price to compare, a cheap one is more likely a part for it.
  if (!source || sizeOf(amount) < PRICE.small) return null;
  return { type: "ownedInNotes", signal: "alreadyOwned", source };
}

/** A lasting thing of the same kind, bought and not returned, or listed in the notes. */
export function findOwned(line: Line, facts: Facts): Finding | null {
  if (!line.product?.durable || line.isGuess) return null;
  const inUse = keptOfKind(line, facts).filter((item) => isStillInUse(item, line, facts));
  const fact = { type: "owned", productKind: line.product.kind } as const;
  const [receipted, charged] = [inUse.find(({ isItemised }) => isItemised), inUse[0]];
  if (receipted) return { ...fact, signal: "alreadyOwned", item: receipted };
  // A shop's name only hints at what a charge was for.
  return (
    findInNotes(line, facts) ??
    (charged ? { ...fact, signal: "boughtBefore", item: charged, isGuess: true } : null)
  );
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
    (item) =>
      !item.isRefund &&
      !item.returnedOn &&
      !isSameKind(item, line) &&
      isSimilar(item, line, facts.purchase.host),
  );
  return [...keptOfKind(line, facts), ...others];
}

/** Of its very kind, or from the same shop of one trade. Anything less is a resemblance. */
const isSurelyAlike = (item: PastItem, line: Line, { purchase }: Facts) =>
  (item.isItemised && isSameKind(item, line)) || isSpecialist(item, line, purchase.host);

function asBoughtBefore(item: PastItem | undefined, line: Line, facts: Facts): Finding | null {
  return item
    ? { type: "bought", signal: "boughtBefore", item, isGuess: !isSurelyAlike(item, line, facts) }
    : null;
}

export const findSimilar = (line: Line, facts: Facts) =>
  asBoughtBefore(similarTo(line, facts)[0], line, facts);

/** For a purchase that nothing speaks against: the last socks are worth a mention, and the last sweater is not. */
export const findLastOfKind = (line: Line, facts: Facts) =>
  asBoughtBefore(keptOfKind(line, facts)[0], line, facts);

const PILES = [
  { pile: "cut", signal: "sortedCut" },
  { pile: "need", signal: "sortedNeed" },
  { pile: "want", signal: "context" },
] as const;

/** The pile that most of the similar purchases went to. */
export function findSorting(line: Line, facts: Facts): Finding | null {
  const similar = similarTo(line, facts).filter((item) => item.pile);
  const alike = similar.filter((item) => isSurelyAlike(item, line, facts));
  const isGuess = alike.length === 0;
  const sorted = isGuess ? similar : alike;
  for (const { pile, signal } of PILES) {
    const inPile = sorted.filter((item) => item.pile === pile);
    const [example] = inPile;
    if (!example || inPile.length * 2 <= sorted.length) continue;
    return { type: "sorted", signal, pile, count: inPile.length, outOf: sorted.length, example, isGuess };
  }
  return null;
}
