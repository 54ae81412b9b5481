import { sumOf } from "@/lib/base/collections";
import { formatDay } from "@/lib/base/dates";
import { decimalToMills, millsToDecimal } from "@/lib/base/money";
import type { PurchaseItem } from "@/lib/catalog/item";
import { itemsMentioned } from "./loose-cancellations";
import { costOf, type FiledReading, isSameItem, itemsMissingFrom, withContents } from "./members";

/** Above any sales tax. A total that exceeds its items by more has something else in it. */
const MAX_TAX_FACTOR = 1.3;

export interface Cancelled {
  order: FiledReading;
  isCancelled: boolean;
  /** Why the user has to say what is left of the order. */
  doubt?: string;
}

/** What some of an order's items came to, with their share of its tax and discounts. Its fees stay. */
function shareOf(part: PurchaseItem[], { total, fees, items }: FiledReading): number {
  const factor = (decimalToMills(total ?? "0") - decimalToMills(fees ?? "0")) / costOf(items);
  const isExplained = items.every(({ price }) => price !== null) && factor > 0 && factor <= MAX_TAX_FACTOR;
  return costOf(part) * (isExplained ? factor : 1);
}

/** A notice that only names an item cancels all of it. One that also gives its unit price has counted the units. */
function unitsCancelled(item: PurchaseItem, cancelled: PurchaseItem[]): number {
  const named = cancelled.filter((other) => isSameItem(item, other));
  const counts = named.map(({ price, quantity }) =>
    price !== null && price === item.price ? quantity : item.quantity,
  );
  return Math.min(item.quantity, sumOf(counts));
}

/** The items that a notice lists, and those of the order that it names in a sentence. */
function itemsNamed(notice: FiledReading, order: FiledReading): PurchaseItem[] {
  if (notice.items.some(({ price }) => price !== null)) return notice.items;
  const mentioned = itemsMentioned(notice, order.items).map((item) => ({ ...item, price: null }));
  return [...notice.items, ...itemsMissingFrom(notice.items, mentioned)];
}

function afterCancelling(order: FiledReading, notice: FiledReading, items: PurchaseItem[]): Cancelled {
  const counted = (unitsOf: (item: PurchaseItem) => number) =>
    order.items.map((item) => ({ ...item, quantity: unitsOf(item) })).filter(({ quantity }) => quantity > 0);
  const gone = counted((item) => unitsCancelled(item, items));
  const kept = counted((item) => item.quantity - unitsCancelled(item, items));
  const isWholeSum = notice.total !== null && notice.total === order.total && !notice.isPartial;
  const isAll = gone.length === 0 ? !notice.isPartial || notice.total === order.total : kept.length === 0;
  if (isAll || isWholeSum) return { order, isCancelled: true };

  const doubting = (what: string) => ({
    order,
    isCancelled: false,
    doubt: `A mail of ${formatDay(notice.date)} ${what}.`,
  });
  if (gone.length === 0) return doubting("cancels part of this order, but not which part");
  // "Your order of a lamp" may be the shop's short name for all of it.
  if (notice.items.length === 0 && !notice.isPartial)
    return doubting("cancels this order, but names only part of it");
  if (gone.some(({ price }) => price === null))
    return doubting("cancels an item of this order whose price is unknown");
  const total =
    order.total &&
    millsToDecimal(Math.max(0, decimalToMills(order.total) - shareOf(gone, order)), order.currency);
  return { order: withContents(order, { total, items: kept }), isCancelled: false };
}

/** The order without what was cancelled. */
export function withCancellations(whole: FiledReading, notices: FiledReading[]): Cancelled {
  let state: Cancelled = { order: whole, isCancelled: false };
  const applied: PurchaseItem[] = [];
  for (const notice of notices) {
    const items = itemsNamed(notice, whole);
    // The same notice may come twice, by two routes.
    const isRepeat = (item: PurchaseItem) =>
      !whole.items.some((other) => isSameItem(item, other)) || itemsMissingFrom(applied, [item]).length === 0;
    if (applied.length > 0 && items.length > 0 && items.every(isRepeat)) continue;
    const next = afterCancelling(state.order, notice, items);
    if (next.isCancelled) return next;
    if (!next.doubt) applied.push(...items);
    state = { ...state, ...next };
  }
  return state;
}
