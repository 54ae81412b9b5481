import { decimalToMills, millsToDecimal } from "@/lib/base/money";
import { MAX_ITEMS, withItemsCut } from "@/lib/catalog/item";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { SURE } from "@/lib/readers/receipt/reading";
import { type Cancelled, withCancellations } from "./cancel";
import {
  type Contents,
  costOf,
  type FiledReading,
  isFinal,
  isSameItem,
  itemsMissingFrom,
  listOtherItems,
  withContents,
} from "./members";

const isSure = ({ confidence }: FiledReading) => confidence >= SURE;

/** Weighed goods cost something else in the end. An invoice for one parcel keeps the order's prices. */
const reprices = (order: FiledReading, later: FiledReading) =>
  later.items.some((item) => {
    const prices = order.items.filter((other) => isSameItem(item, other)).map(({ price }) => price);
    return (
      item.price !== null &&
      prices.length > 0 &&
      prices.every((price) => price !== null && price !== item.price)
    );
  }) &&
  later.items.length > 1 &&
  !order.isShipped;

/** Groceries come in one delivery, so a shorter list of them is no parcel. */
function isGroceries({ items }: FiledReading): boolean {
  const edible = items.filter(({ name }) => classifyProduct(name)?.category === "groceries");
  return items.length > 2 && edible.length * 2 > items.length;
}

function restates(order: FiledReading, later: FiledReading): boolean {
  if (later.isUpdate) return true;
  const isProvisional = (order.isEstimate && !order.isShipped) || isGroceries(order);
  return !later.isEstimate && (isProvisional || reprices(order, later));
}

/** A mail with a new total lists what is left, or else only what was dropped. The arithmetic shows which. */
function itemsAfter(order: FiledReading, later: FiledReading, before: number, after: number) {
  const cost = costOf(later.items);
  const goods = after - decimalToMills(later.fees ?? "0");
  const areDropped = cost > 0 && Math.abs(before - after - cost) < Math.abs(goods - cost);
  if (areDropped) return itemsMissingFrom(later.items, order.items);
  return later.items.length > 0 ? later.items : order.items;
}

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
  if (restates(order, later)) return { total: later.total, items: itemsAfter(order, later, before, after) };
  // A lower total is the invoice for one parcel, and a higher one has a tip or an extra in it.
  return { total: after > before ? later.total : order.total, items };
}

function takeIn(order: FiledReading, later: FiledReading): FiledReading {
  const contents = contentsWith(order, later);
  const isReplaced = contents.total !== order.total && contents.total === later.total;
  return {
    ...withContents(order, contents),
    emailContext:
      contents.total === order.total
        ? order.emailContext
        : `${order.emailContext} Then: ${later.emailContext}`,
    // The charge follows the payment, not the bill.
    date: order.isUnpaid && !later.isUnpaid && !later.isUndated ? later.date : order.date,
    orderId: order.orderId ?? later.orderId,
    paidFromCredit:
      (isReplaced ? later.paidFromCredit : null) ?? order.paidFromCredit ?? later.paidFromCredit,
    fees: isReplaced ? later.fees : order.fees,
    isEstimate: order.isEstimate && (later.isEstimate || contents.total !== later.total),
    // Once the shop itself has written, the order is no longer only a payment service's word.
    processor: later.processor && order.processor,
    paidWith: order.paidWith ?? later.paidWith,
    otherNames: [...new Set([...order.otherNames, ...later.otherNames])],
    deliveryDate: later.deliveryDate ?? order.deliveryDate,
    isShipped: order.isShipped || later.isShipped,
    shipments: order.shipments ?? later.shipments,
    isUnpaid: order.isUnpaid && later.isUnpaid,
    stayFrom: later.stayFrom ?? order.stayFrom,
    stayUntil: later.stayUntil ?? order.stayUntil,
  };
}

/** A repeated notice must not add its items a second time, or pass for the whole order. */
function withoutRepeats(readings: FiledReading[]): FiledReading[] {
  const repeats = ({ total, items }: FiledReading, earlier: FiledReading) =>
    items.length > 0 && earlier.total === total && itemsMissingFrom(earlier.items, items).length === 0;
  return readings.filter(
    (reading, at) => !readings.slice(0, at).some((earlier) => repeats(reading, earlier)),
  );
}

/** An export speaks for the order first, a sure mail before an unsure one, and a dated one before one with no date. */
const standingOf = (reading: FiledReading) =>
  4 * Number(reading.origin === "export") + 2 * Number(isSure(reading)) + Number(!reading.isUndated);

/** Mail adds only what an export leaves out: a refund's items, a gift card's part and the day of delivery. */
function withDetails(order: FiledReading, mail: FiledReading): FiledReading {
  const isSameSum = mail.total === order.total && mail.currency === order.currency;
  return {
    ...withContents(order, { total: order.total, items: order.items.length > 0 ? order.items : mail.items }),
    paidFromCredit: order.paidFromCredit ?? (isSameSum ? mail.paidFromCredit : null),
    deliveryDate: mail.deliveryDate ?? order.deliveryDate,
  };
}

/**
 * What the mails about one order say together. Null for a cancellation whose order is unknown.
 * A refund already undoes an order, so `wasRefunded` keeps a cancellation from undoing it twice.
 */
export function combine(readings: FiledReading[], wasRefunded: boolean): Cancelled | null {
  const statements = readings.filter(({ kind }) => kind !== "cancellation");
  const final = statements.find(isFinal);
  if (final) return { order: statements.reduce(withDetails, final), isCancelled: false };
  const [first, ...later] = statements.toSorted((a, b) => standingOf(b) - standingOf(a));
  if (!first) return null;
  const cancellations = readings.filter((each) => each.kind === "cancellation" && isSure(each));
  const order = withoutRepeats(later).reduce(takeIn, first);
  const isCut = order.items.length >= MAX_ITEMS && later.some(({ areItemsCut }) => areItemsCut);
  return withCancellations(isCut ? withItemsCut(order) : order, wasRefunded ? [] : cancellations);
}
