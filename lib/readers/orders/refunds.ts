import { groupBy } from "@/lib/base/collections";
import { required } from "./cells";
import type { ExportedOrder } from "./order";
import { orderKeyOf } from "./physical";
import { type OrderTable, readRows } from "./table";

const COMPLETED = /^complete/i;
const TO_CREDIT = /gift|^gc/i;

/** Money that was paid back. It names no item. */
export interface Payout {
  orderId: string;
  at: string;
  currency: string;
  minor: number;
  isToCredit: boolean;
}

/** The newer layout repeats each payout for every return request of its order. */
export function payoutsIn(table: OrderTable, fallback: string): Payout[] {
  const rows = readRows(table, (row) => {
    const [status] = row.all("refundStatus");
    if (status && !COMPLETED.test(status)) return [];
    const currency = row.currency() ?? table.currency ?? fallback;
    const payout = {
      orderId: required(row.id("orderId"), "order number"),
      at: required(row.moments("refundDate")[0], "date"),
      currency,
      minor: Math.abs(required(row.minor("refund", currency), "amount")),
      isToCredit: TO_CREDIT.test(row.text("refundTo") ?? ""),
    };
    const identity = JSON.stringify([payout.orderId, payout.at, payout.minor, row.text("refundId")]);
    return [[identity, payout] as const];
  });
  return [...new Map(rows.flat()).values()];
}

/** The layouts date a payout differently, so it is known by its order, its sum and which of that sum it is. */
export function asRefunds(payouts: Payout[], orders: Map<string, ExportedOrder>): ExportedOrder[] {
  const sorted = payouts.filter(({ minor }) => minor > 0).sort((a, b) => a.at.localeCompare(b.at));
  const alike = groupBy(
    sorted,
    ({ orderId, currency, minor }) => `amazon refund ${orderId} ${currency} ${minor}`,
  );
  return [...alike].flatMap(([key, own]) =>
    own.map(({ orderId, currency, at, minor, isToCredit }, nth): ExportedOrder => {
      const order = orders.get(orderKeyOf({ orderId, currency }));
      // Money goes back the way that it came.
      const wasFromCredit =
        order?.kind === "purchase" && order.lines.every(({ fromCredit }) => fromCredit === "all");
      const line = {
        asin: "",
        name: null,
        quantity: 1,
        priceMinor: null,
        totalMinor: minor,
        shippedAt: null,
      };
      return {
        key: `${key} ${nth + 1}`,
        kind: "refund",
        orderId,
        merchant: order?.merchant ?? "Amazon",
        currency,
        at,
        isSettled: true,
        paidWith: null,
        lines: [{ ...line, fromCredit: isToCredit || wasFromCredit ? "all" : "none" }],
      };
    }),
  );
}
