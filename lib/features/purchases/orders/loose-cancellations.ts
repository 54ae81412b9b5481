// A cancellation with no order number finds its order by shop, day, item and sum.
import { daysBetween } from "@/lib/base/dates";
import { decimalToMills } from "@/lib/base/money";
import { hasPhrase, wordsOf } from "@/lib/base/text";
import type { PurchaseItem } from "@/lib/catalog/item";
import { sameMerchant } from "@/lib/catalog/merchants";
import { SURE } from "@/lib/readers/receipt/reading";
import { type FiledReading, isSameItem, listOtherItems, type OrderMail } from "./members";

/** How old an order can be: one that the notice names, goods that it does not name, and anything else. */
export const MAX_DAYS_TO_CANCEL = { named: 60, goods: 14, service: 1 };
/** Two notices this close together are about one cancellation. */
const REPEAT_DAYS = 3;
/** A subject cuts a long title short. */
const OPENING_WORDS = 4;

export const isLooseCancellation = ({ kind, orderId }: FiledReading): boolean =>
  kind === "cancellation" && orderId === null;

type ShopAndDay = Pick<FiledReading, "merchant" | "date">;

/** Whether a mail can have any bearing on a cancellation, as its order or its refund. */
export const areNear = (a: ShopAndDay, b: ShopAndDay): boolean =>
  Math.abs(daysBetween(a.date, b.date)) <= MAX_DAYS_TO_CANCEL.named && sameMerchant(a.merchant, b.merchant);

/** The order's items that the notice names in a sentence. */
export function itemsMentioned(
  { mentions = [], merchant }: FiledReading,
  items: PurchaseItem[],
): PurchaseItem[] {
  const lines = mentions.map(wordsOf);
  return items.filter(({ name }) => {
    const opening = wordsOf(name).slice(0, OPENING_WORDS);
    return !hasPhrase(wordsOf(merchant), opening) && lines.some((words) => hasPhrase(words, opening));
  });
}

const readingsOf = (group: OrderMail[]) => group.map(({ reading }) => reading);
const ordersIn = (group: OrderMail[]) => readingsOf(group).filter(({ kind }) => kind === "purchase");

function precedes([first]: OrderMail[], { reading, position }: OrderMail): boolean {
  if (first?.reading.kind !== "purchase" || !areNear(first.reading, reading)) return false;
  return first.reading.date === reading.date ? first.position < position : first.reading.date < reading.date;
}

const sharesItem = (notice: FiledReading, { items }: FiledReading) =>
  itemsMentioned(notice, items).length > 0 ||
  items.some((item) => notice.items.some((other) => other.price !== null && isSameItem(item, other)));

const sharesSum = (notice: FiledReading, order: FiledReading) =>
  notice.total !== null && notice.total === order.total && notice.currency === order.currency;

function contradicts(notice: FiledReading, order: FiledReading): boolean {
  const priced = notice.items.filter(({ price }) => price !== null);
  const isLarger = notice.total && order.total && decimalToMills(notice.total) > decimalToMills(order.total);
  return listOtherItems(priced, order.items) || Boolean(isLarger);
}

function isRecent(order: FiledReading, { date }: FiledReading): boolean {
  if (order.stayFrom) return order.stayFrom >= date;
  const isGoods = order.isShipped || order.items.length > 0;
  return daysBetween(order.date, date) <= MAX_DAYS_TO_CANCEL[isGoods ? "goods" : "service"];
}

/** The one order that a notice identifies, or else those that it may be about. */
export function findCancelled(
  mail: OrderMail,
  groups: OrderMail[][],
): { order?: OrderMail[]; suspects: OrderMail[][] } {
  const notice = mail.reading;
  if (notice.confidence < SURE) return { suspects: [] };
  const earlier = groups.filter((group) => precedes(group, mail));
  const where = (test: (order: FiledReading) => boolean) =>
    earlier.filter((group) => ordersIn(group).some(test));
  const isPossible = (order: FiledReading) => !contradicts(notice, order);
  const named =
    [
      where((order) => sharesItem(notice, order) && sharesSum(notice, order)),
      where((order) => sharesItem(notice, order) || (sharesSum(notice, order) && isPossible(order))),
    ].find(({ length }) => length > 0) ?? [];
  const suspects = named.length > 0 ? named : where((order) => isRecent(order, notice) && isPossible(order));
  const isToldAlready = (group: OrderMail[]) =>
    readingsOf(group).some(
      ({ kind, date, isPartial }) =>
        kind === "cancellation" && !isPartial && Math.abs(daysBetween(date, notice.date)) <= REPEAT_DAYS,
    );
  // Only a number tells twin orders apart, so a second notice without one says nothing new.
  const order = suspects.find(isToldAlready) ?? (named.length === 1 ? named[0] : undefined);
  return order ? { order, suspects: [] } : { suspects };
}

/** A refund with no number undoes a cancelled order if it is for the same sum or item. */
export const refundsCancelled = (refund: FiledReading, notice: FiledReading, order: FiledReading): boolean =>
  refund.orderId === null &&
  areNear(refund, notice) &&
  refund.date >= notice.date &&
  (sharesSum(refund, order) ||
    sharesSum(refund, notice) ||
    sharesItem(refund, notice) ||
    sharesItem(notice, refund));
