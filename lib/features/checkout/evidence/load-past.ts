import { toMinor } from "@/lib/base/money";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { listPastById, listPastOfKinds, listRefundsOf, type PastMemory } from "@/lib/features/memories";
import type { Hit } from "@/lib/platform/recall/search";
import type { Line, PastItem } from "./facts";

/** A refund of an item comes with its tax, or without its shipping. */
const REFUND_OF_PRICE = { least: 0.85, most: 1.3 };

/** Past items, by the id of their receipt or charge: the shipments of one order are one purchase. */
type Found = Map<string, PastItem[]>;

function itemsOf(row: PastMemory): PastItem[] {
  const paid = { minor: Math.abs(row.minor), currency: row.currency };
  const common = {
    merchant: row.merchant,
    day: row.day,
    pile: row.pile,
    isRefund: row.minor < 0,
    memoryId: row.id,
    purchaseId: row.purchaseId,
  };
  const items = row.items;
  if (items.length === 0) {
    return [
      {
        ...common,
        name: row.description,
        product: classifyProduct(row.description),
        price: paid,
        isItemised: false,
      },
    ];
  }
  return items.map(({ name, price, currency }) => {
    const listed = price === null ? null : { minor: Math.abs(toMinor(price, currency)), currency };
    return {
      ...common,
      name,
      product: classifyProduct(name),
      price: listed ?? (items.length === 1 ? paid : null),
      isItemised: true,
    };
  });
}

const keyOf = (row: PastMemory) => row.purchaseId ?? row.id;

function foundIn(rows: PastMemory[], isWanted: (item: PastItem) => boolean): Found {
  return new Map(rows.map((row) => [keyOf(row), itemsOf(row).filter(isWanted)]));
}

function looksReturned(item: PastItem, original: PastMemory, refunded: number): boolean {
  const share = refunded / (item.price?.minor ?? Number.POSITIVE_INFINITY);
  return refunded >= original.minor || (share >= REFUND_OF_PRICE.least && share <= REFUND_OF_PRICE.most);
}

/** The items of these kinds. A refund that is known only from the bank names none, so its amount says what went back. */
export function itemsOfKinds(rows: PastMemory[], refunds: PastMemory[], kinds: string[]): Found {
  const found = foundIn(rows, ({ product }) => kinds.includes(product?.kind ?? ""));
  for (const refund of refunds) {
    const original = rows.find(({ id }) => id === refund.refundOfId);
    if (!original) continue;
    const isListed = found.get(keyOf(refund))?.some(({ isRefund }) => isRefund);
    if (isListed) continue;
    const items = found.get(keyOf(original)) ?? [];
    for (const item of items) if (looksReturned(item, original, -refund.minor)) item.returnedOn = refund.day;
  }
  return found;
}

/** In a cart, a year of milk must not crowd out the one pair of headphones. */
export function kindsToLookUp(lines: Line[]): string[] {
  const products = lines.flatMap(({ product }) => product ?? []);
  const durable = products.filter((product) => product.durable);
  return [...new Set((durable.length > 0 ? durable : products).map(({ kind }) => kind))];
}

/** The latest purchases of the same kinds. By index, not by similarity: a near miss here would hide what is owned. */
export async function loadSameKinds(userId: string, lines: Line[]): Promise<Found> {
  const kinds = kindsToLookUp(lines);
  if (kinds.length === 0) return new Map();
  const rows = await listPastOfKinds(userId, kinds);
  const ids = rows.map(({ id }) => id);
  // A refund on a shop's charge for milk or fuel says nothing of a thing sent back.
  const mayBeReturned =
    rows.some(({ items }) => items.length > 0) || lines.some(({ product }) => product?.durable);
  return itemsOfKinds(rows, mayBeReturned && ids.length > 0 ? await listRefundsOf(userId, ids) : [], kinds);
}

/** The purchases that retrieval found, leaving out the other items on their receipts. */
export async function loadHits(userId: string, hits: Hit[], known: Found): Promise<Found> {
  const ids = hits.flatMap(({ sourceIds }) => sourceIds).filter((id) => !known.has(id));
  if (ids.length === 0) return new Map();
  const rows = await listPastById(userId, ids);
  return foundIn(
    rows,
    ({ name, isItemised }) => !isItemised || hits.some(({ text }) => text.startsWith(name)),
  );
}

/** Those of the same kind first, and within each group the newest. */
export function listPast(sameKinds: Found, closest: Found): PastItem[] {
  const newestFirst = (items: PastItem[][]) => items.flat().sort((a, b) => b.day.localeCompare(a.day));
  const others = [...closest].filter(([key]) => !sameKinds.has(key)).map(([, items]) => items);
  return [...newestFirst([...sameKinds.values()]), ...newestFirst(others)];
}
