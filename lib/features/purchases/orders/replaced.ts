// A final bill may share no number with its confirmation. An equal sum is no proof, so the user is asked.
import { daysBetween } from "@/lib/base/dates";
import { type FiledReading, keysOf, type OrderMail } from "./members";

/** Under a week, since the same basket may be ordered weekly. */
const MAX_DAYS_TO_BILL = 6;

function mayReplace(bill: FiledReading, order: FiledReading): boolean {
  const days = daysBetween(order.date, bill.date);
  if (days < 0 || days > MAX_DAYS_TO_BILL || (bill.orderId && order.orderId)) return false;
  return keysOf(order).sumKey === keysOf(bill).earlierSumKey;
}

/** Each order whose total a later bill names as its earlier one, with that bill. `groups` are in the order of sending. */
export function findReplaced(groups: OrderMail[][]): Map<OrderMail[], FiledReading> {
  const replaced = new Map<OrderMail[], FiledReading>();
  for (const [at, group] of groups.entries()) {
    const bill = group.find(({ reading }) => reading.earlierTotal)?.reading;
    if (!bill) continue;
    const order = groups
      .slice(0, at)
      .findLast((other) => !replaced.has(other) && other.some(({ reading }) => mayReplace(bill, reading)));
    if (order) replaced.set(order, bill);
  }
  return replaced;
}
