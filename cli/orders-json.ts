import { toDecimal } from "@/lib/base/money";
import type { OrderHistory } from "@/lib/readers/orders/history";
import { readExportedOrder } from "@/lib/readers/orders/to-reading";

export function ordersJson({ orders, skipped }: OrderHistory) {
  const readings = orders.map((order) => readExportedOrder(order, "UTC"));
  return {
    type: "orders",
    purchases: readings
      .filter(({ kind }) => kind !== "cancellation")
      .map(({ kind, merchant, total, currency, date, orderId, items, shipments }) => ({
        kind,
        merchant,
        total,
        currency,
        date,
        orderId,
        items,
        shipments: shipments.map(({ date, minor }) => ({ date, amount: toDecimal(minor, currency) })),
      })),
    cancelled: readings.filter(({ kind }) => kind === "cancellation").map(({ orderId }) => orderId),
    skipped,
  };
}
