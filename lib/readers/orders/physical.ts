import { groupBy } from "@/lib/base/collections";
import { type Cells, required } from "./cells";
import type { ExportedOrder, OrderLine } from "./order";
import { type OrderTable, readRows } from "./table";

const CANCELLED = /^cancell?ed$/i;
const OPEN = /^(?:authori[sz]ed|new|open|pending)/i;
const GIFT_CARD = /gift/i;
/** What the export gives as the website of a purchase in a Whole Foods shop. */
const WHOLE_FOODS = "panda01";

function readLine(row: Cells, currency: string): OrderLine {
  const quantity = Math.max(0, Number(row.decimal("quantity") ?? 1));
  const priceMinor = row.minor("price", currency);
  const orZero = (field: "tax" | "shipping" | "discounts") => row.minor(field, currency) ?? 0;
  const workedOut = () =>
    Math.round(((priceMinor ?? 0) + orZero("tax")) * quantity) + orZero("shipping") + orZero("discounts");
  const tenders = row.text("payment")?.split(" and ") ?? [];
  const gifts = tenders.filter((tender) => GIFT_CARD.test(tender)).length;
  return {
    asin: row.asin(),
    name: row.text("name"),
    quantity,
    priceMinor,
    // The row's own total is trusted. The shipment's subtotal repeats on each of its rows, and is never added up.
    totalMinor: row.minor("total", currency) ?? workedOut(),
    shippedAt: row.moments("shipDate").at(-1) ?? null,
    fromCredit: gifts === 0 ? "none" : gifts < tenders.length ? "part" : "all",
  };
}

function readRow(row: Cells, fallback: string) {
  const currency = row.currency() ?? fallback;
  const status = row.text("status") ?? "";
  return {
    orderId: required(row.id("orderId"), "order number"),
    at: required(row.moments("orderDate")[0], "order date"),
    currency,
    merchant: row.text("website") === WHOLE_FOODS ? "Whole Foods" : "Amazon",
    isOpen: OPEN.test(status),
    payment: row.text("payment"),
    // A cancelled row may still show a total.
    line: CANCELLED.test(status) ? null : readLine(row, currency),
  };
}

export const orderKeyOf = ({ orderId, currency }: { orderId: string; currency: string }): string =>
  `amazon order ${orderId} ${currency}`;

/** A row is one item in one shipment. */
export function physicalOrders(table: OrderTable, currency: string): ExportedOrder[] {
  const rows = readRows(table, (row) => readRow(row, table.currency ?? currency));
  return [...groupBy(rows, orderKeyOf)].flatMap(([key, own]): ExportedOrder[] => {
    const [first] = own.toSorted((a, b) => a.at.localeCompare(b.at));
    if (!first) return [];
    const { orderId, merchant, currency, at } = first;
    const lines = own.flatMap(({ line }) => line ?? []);
    return [
      {
        key,
        kind: lines.length > 0 ? "purchase" : "cancellation",
        orderId,
        merchant,
        currency,
        at,
        isSettled: !own.some(({ isOpen }) => isOpen),
        paidWith: own.find(({ line, payment }) => line && payment)?.payment ?? null,
        lines,
      },
    ];
  });
}
