import { daysBetween } from "@/lib/base/dates";
import { sameMerchant } from "@/lib/catalog/merchants";
import { findCancelled, isLooseCancellation } from "./loose-cancellations";
import {
  type FiledReading,
  itemsMissingFrom,
  keysOf,
  listOtherItems,
  type OrderMail,
  orderKeyOf,
} from "./members";
import { findReplaced } from "./replaced";

const MAX_DAYS = {
  /** Under a month, because a subscription may renew under its first order number. */
  repeat: 25,
  sameVisit: 1,
  shipping: 90,
  refundRepeat: 14,
  payingABill: 40,
};

const isExported = ({ origin }: FiledReading) => origin === "export";

/** An export's number is proof enough: its mail may come from Kindle or Whole Foods. */
export function isSameOrder(a: FiledReading, b: FiledReading): boolean {
  const key = orderKeyOf(a.orderId);
  if (key === null || key !== orderKeyOf(b.orderId)) return false;
  return isExported(a) || isExported(b) || sameMerchant(a.merchant, b.merchant);
}

/** A till starts its numbers again each day. */
const MIN_UNIQUE_NUMBER_LENGTH = 5;

/** How far apart two mails with one order number can be, and still be about one purchase. */
function daysToRepeat(first: FiledReading, later: FiledReading): number {
  if (first.payLater) return Infinity;
  if (first.isShipped) return MAX_DAYS.shipping;
  const sharesItems = itemsMissingFrom(first.items, later.items).length < later.items.length;
  const isAlike = first.total === later.total || !first.total || !later.total || sharesItems;
  const isUnique = (first.orderId?.length ?? 0) >= MIN_UNIQUE_NUMBER_LENGTH;
  // A seat bought a week after the flight has the flight's number, but is a purchase of its own.
  return later.isUpdate || (isAlike && isUnique) ? MAX_DAYS.repeat : MAX_DAYS.sameVisit;
}

function repeatsOrder(first: FiledReading, later: FiledReading): boolean {
  if (first.kind !== later.kind || !isSameOrder(first, later)) return false;
  const days = first.isUndated || later.isUndated ? 0 : Math.abs(daysBetween(first.date, later.date));
  if (first.kind === "purchase")
    return isExported(first) || isExported(later) || days <= daysToRepeat(first, later);
  // One order may be refunded in several parts.
  const isSameSum = first.total === later.total || first.total === null || later.total === null;
  return isSameSum && days <= MAX_DAYS.refundRepeat && !listOtherItems(first.items, later.items);
}

/** With no shared number, two equal receipts are two coffees, unless one is a forward, a bill or a second photo. */
function repeatsPayment([first, ...others]: FiledReading[], later: FiledReading): boolean {
  if (!first?.total || first.total !== later.total || keysOf(first).sumKey !== keysOf(later).sumKey)
    return false;
  const days = daysBetween(first.date, later.date);
  if (first.printedAt && later.printedAt) return days === 0 && first.printedAt === later.printedAt;
  const isCopy = (first.isForwarded || later.isForwarded) && days === 0 && !first.orderId && !later.orderId;
  const isStillUnpaid = [first, ...others].every(({ isUnpaid }) => isUnpaid);
  return isCopy || (isStillUnpaid && !later.isUnpaid && days >= 0 && days <= MAX_DAYS.payingABill);
}

export interface Grouping {
  groups: OrderMail[][];
  /** For each cancellation that identifies no order, the orders that it may be about. */
  suspects: Map<OrderMail, OrderMail[][]>;
  /** For each order that a bill of another group may have replaced, that bill. */
  replaced: Map<OrderMail[], FiledReading>;
}

/** Sorts mails into the purchases and refunds that they are about. Each group is in the order of sending. */
export function groupByOrder(members: OrderMail[]): Grouping {
  const sorted = members.toSorted((a, b) => (a.position < b.position ? -1 : 1));
  const isCancellation = ({ reading }: OrderMail) => reading.kind === "cancellation";
  const groups: OrderMail[][] = [];
  const join = (member: OrderMail, belongs: (readings: FiledReading[]) => boolean) => {
    const group = groups.findLast((candidate) => belongs(candidate.map(({ reading }) => reading)));
    if (group) group.push(member);
    else groups.push([member]);
  };
  for (const member of sorted.filter((each) => !isCancellation(each))) {
    join(
      member,
      (readings) =>
        // An export lists nothing twice.
        !(isExported(member.reading) && readings.some(isExported)) &&
        (readings.some((other) => repeatsOrder(other, member.reading)) ||
          repeatsPayment(readings, member.reading)),
    );
  }
  const loose = sorted.filter(({ reading }) => isLooseCancellation(reading));
  for (const member of sorted.filter((each) => isCancellation(each) && !loose.includes(each))) {
    join(member, (readings) =>
      readings.some((other) => other.kind === "purchase" && isSameOrder(other, member.reading)),
    );
  }
  const suspects: Grouping["suspects"] = new Map();
  for (const member of loose) {
    const found = findCancelled(member, groups);
    if (found.order) found.order.push(member);
    else groups.push([member]);
    suspects.set(member, found.suspects);
  }
  return { groups, suspects, replaced: findReplaced(groups) };
}
