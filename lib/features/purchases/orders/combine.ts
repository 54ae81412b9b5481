import { sumOf } from "@/lib/base/collections";
import { decimalToMills, millsToDecimal } from "@/lib/base/money";
import { MAX_ITEMS, type PurchaseItem, withItemsCut } from "@/lib/catalog/item";
import { describe } from "@/lib/readers/receipt/describe";
import { SURE } from "@/lib/readers/receipt/reading";
import { type FiledReading, isSameItem, itemsMissingFrom, listOtherItems } from "./members";

const costOf = (items: PurchaseItem[]) =>
  items.reduce((sum, { price, quantity }) => sum + decimalToMills(price ?? "0") * quantity, 0);

const isSure = ({ confidence }: FiledReading) => confidence >= SURE;

type Contents = Pick<FiledReading, "total" | "items">;

/** What an order holds once a further mail about it is taken in. */
function contentsWith(order: FiledReading, later: FiledReading): Contents {
  const fuller = later.items.length > order.items.length ? later.items : order.items;
  const unchanged = { total: order.total ?? later.total, items: fuller };
  const isComparable =
    isSure(later) && later.currency === order.currency && later.processor === order.processor;
  if (!order.total || !later.total || order.total === later.total || !isComparable) return unchanged;

  const [before, after] = [decimalToMills(order.total), decimalToMills(later.total)];
  const items = [...order.items, ...itemsMissingFrom(order.items, later.items)];
  if (listOtherItems(order.items, later.items)) {
    const isRunningTotal = after >= before + costOf(later.items);
    return { total: millsToDecimal(isRunningTotal ? after : before + after, order.currency), items };
  }
  if (later.isUpdate)
    return { total: later.total, items: later.items.length > 0 ? later.items : order.items };
  // A lower total is the invoice for one parcel, and a higher one has a tip or an extra in it.
  return { total: after > before ? later.total : order.total, items };
}

function withContents(order: FiledReading, contents: Contents): FiledReading {
  const changed = { ...order, ...contents };
  return contents.items === order.items ? changed : { ...changed, description: describe(changed) };
}

function takeIn(order: FiledReading, later: FiledReading): FiledReading {
  const contents = contentsWith(order, later);
  return {
    ...withContents(order, contents),
    emailContext:
      contents.total === order.total
        ? order.emailContext
        : `${order.emailContext} Then: ${later.emailContext}`,
    // The charge follows the payment, not the bill.
    date: order.isUnpaid && !later.isUnpaid ? later.date : order.date,
    orderId: order.orderId ?? later.orderId,
    paidFromCredit: order.paidFromCredit ?? later.paidFromCredit,
    // Once the shop itself has written, the order is no longer only a payment service's word.
    processor: later.processor && order.processor,
    paidWith: order.paidWith ?? later.paidWith,
    otherNames: [...new Set([...order.otherNames, ...later.otherNames])],
    deliveryDate: later.deliveryDate ?? order.deliveryDate,
    isShipped: order.isShipped || later.isShipped,
    isUnpaid: order.isUnpaid && later.isUnpaid,
    stayFrom: later.stayFrom ?? order.stayFrom,
    stayUntil: later.stayUntil ?? order.stayUntil,
  };
}

/** Above any sales tax. A total that exceeds its items by more has something else in it. */
const MAX_TAX_FACTOR = 1.3;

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

/** The order without what was cancelled. Null when that is all of it. */
function afterCancelling(order: FiledReading, { items }: FiledReading): FiledReading | null {
  const counted = (unitsOf: (item: PurchaseItem) => number) =>
    order.items.map((item) => ({ ...item, quantity: unitsOf(item) })).filter(({ quantity }) => quantity > 0);
  const gone = counted((item) => unitsCancelled(item, items));
  const kept = counted((item) => item.quantity - unitsCancelled(item, items));
  if (gone.length === 0 || kept.length === 0) return null;
  const total =
    order.total &&
    millsToDecimal(Math.max(0, decimalToMills(order.total) - shareOf(gone, order)), order.currency);
  return withContents(order, { total, items: kept });
}

/** A repeated notice must not add its items a second time, or pass for the whole order. */
function withoutRepeats(readings: FiledReading[]): FiledReading[] {
  const repeats = ({ total, items }: FiledReading, earlier: FiledReading) =>
    items.length > 0 && earlier.total === total && itemsMissingFrom(earlier.items, items).length === 0;
  return readings.filter(
    (reading, at) => !readings.slice(0, at).some((earlier) => repeats(reading, earlier)),
  );
}

function withCancellations(whole: FiledReading, cancellations: FiledReading[]) {
  let order = whole;
  const applied: PurchaseItem[] = [];
  for (const cancellation of cancellations) {
    // The same notice may come twice, by two routes.
    if (cancellation.items.length > 0 && itemsMissingFrom(applied, cancellation.items).length === 0) continue;
    const rest = afterCancelling(order, cancellation);
    if (!rest) return { order, isCancelled: true };
    order = rest;
    applied.push(...cancellation.items);
  }
  return { order, isCancelled: false };
}

/**
 * What the mails about one order say together. Null for a cancellation whose order is unknown.
 * A refund already undoes an order, so `wasRefunded` keeps a cancellation from undoing it twice.
 */
export function combine(readings: FiledReading[], wasRefunded: boolean) {
  const statements = readings.filter(({ kind }) => kind !== "cancellation");
  const [first, ...later] = statements.toSorted((a, b) => Number(isSure(b)) - Number(isSure(a)));
  if (!first) return null;
  const cancellations = readings.filter((each) => each.kind === "cancellation" && isSure(each));
  const order = withoutRepeats(later).reduce(takeIn, first);
  const isCut = order.items.length >= MAX_ITEMS && later.some(({ areItemsCut }) => areItemsCut);
  return withCancellations(isCut ? withItemsCut(order) : order, wasRefunded ? [] : cancellations);
}
