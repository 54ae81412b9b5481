import { groupBy, sumOf } from "@/lib/base/collections";
import { addDays, formatDay } from "@/lib/base/dates";
import { roughDollars } from "@/lib/base/money";
import { lastingCategory, returnDeadline } from "../deadlines";
import type { Finding } from "../finding";
import type { Order, OrderItem, Records } from "../records";
import { isRefunded } from "./refunds";
import { draft, orderName } from "./wording";

const NOTICE_DAYS = 5;

function isWatched(item: OrderItem, order: Order, { returnThreshold }: Records): boolean {
  const dollars = roughDollars({ minor: item.minor ?? 0, currency: order.currency }) ?? 0;
  return (
    !item.returnedOn &&
    (item.returnBy !== null || (dollars >= returnThreshold && lastingCategory(item, order) !== null))
  );
}

/** Every return window that is still open, one for each order and day. */
export function openReturnWindows(records: Records): Finding[] {
  const bought = records.payments.filter(({ purchaseId, minor }) => purchaseId && minor > 0);
  return [...groupBy(bought, ({ purchaseId }) => records.orders.get(purchaseId))].flatMap(
    ([order, memories]) => {
      if (order?.status !== "active") return [];
      const open = order.items
        .filter((item) => isWatched(item, order, records))
        .flatMap((item) => {
          const deadline = returnDeadline(item, order);
          return deadline && deadline.day >= records.today && !isRefunded(item, memories, records)
            ? { ...deadline, item }
            : [];
        });
      return [...groupBy(open, ({ day }) => day)].map(([day, own]): Finding => {
        const names = own.map(({ item }) => item.name).join(", ");
        const isEstimate = own.some(({ source }) => source === "estimate");
        const start = order.deliveredOn
          ? `was delivered on ${formatDay(order.deliveredOn)}`
          : `is from ${formatDay(order.day)}`;
        const why = {
          you: "You set this date.",
          receipt: "The shop's mail gives this window.",
          estimate: "The date is an estimate from this shop's usual terms.",
        };
        const minor = sumOf(own.map(({ item }) => item.minor ?? 0));
        return {
          // The day is part of it, so that a corrected deadline is raised again.
          key: `return:${order.id}:${day}`,
          kind: "return_window",
          text: `${names} can go back to ${order.merchant} until ${isEstimate ? "about " : ""}${formatDay(day)}.`,
          evidence: [`The order ${start}.`, why[own[0]?.source ?? "estimate"]],
          nextStep: "If you are not keeping it, start the return now.",
          stake: minor > 0 ? { minor, currency: order.currency } : null,
          dueDate: day,
          memoryIds: memories.map(({ id }) => id),
          purchaseId: order.id,
          message: draft(order, "Return", [
            `I would like to return ${names} from ${orderName(order)}.`,
            "Please tell me how to send it back.",
          ]),
        };
      });
    },
  );
}

export const returnAlerts = (records: Records): Finding[] =>
  openReturnWindows(records).filter(
    ({ dueDate }) => dueDate && dueDate <= addDays(records.today, NOTICE_DAYS),
  );
