import { groupBy, sumOf } from "@/lib/base/collections";
import { type Cells, required } from "./cells";
import { type ExportedOrder, type OrderLine, totalOf } from "./order";
import { orderKeyOf } from "./physical";
import type { Payout } from "./refunds";
import { type OrderTable, readRows } from "./table";

const NOT_PAID = /cancel|fail|declin/i;

/** What was paid for each digital item, by its id. The older layout keeps that in a file of its own. */
export function paidByItem(table: OrderTable, currency: string): [string, number][] {
  const components = readRows(table, (row) => ({
    itemId: required(row.id("itemId"), "item number"),
    minor: row.minor("amount", row.currency() ?? table.currency ?? currency) ?? 0,
  }));
  return [...groupBy(components, ({ itemId }) => itemId)].map(([itemId, own]) => [
    itemId,
    sumOf(own.map(({ minor }) => minor)),
  ]);
}

/** No tax is as large as its price, so a figure that large is the price with its tax. */
const withTax = (price: number, tax: number) => (tax >= price ? tax : price + tax);

function readRow(row: Cells, fallback: string) {
  const currency = row.currency() ?? fallback;
  const price = row.minor("price", currency);
  return {
    orderId: required(row.id("orderId"), "order number"),
    at: required(row.moments("orderDate")[0], "order date"),
    itemId: row.id("itemId") ?? row.asin(),
    asin: row.asin(),
    name: row.text("name"),
    currency,
    isPaid: !NOT_PAID.test(row.text("status") ?? ""),
    listedMinor: price === null ? null : withTax(price, row.minor("tax", currency) ?? 0),
    componentMinor: row.minor("amount", currency),
  };
}

type DigitalRow = ReturnType<typeof readRow>;

/** In the newer layout an item has a row for its price, its tax and each coupon. */
function itemOf(rows: DigitalRow[], paid: Map<string, number>) {
  const { itemId = "", asin = "", listedMinor = null } = rows[0] ?? {};
  const paidMinor =
    listedMinor === null ? sumOf(rows.map(({ componentMinor }) => componentMinor ?? 0)) : paid.get(itemId);
  const totalMinor = paidMinor ?? listedMinor ?? 0;
  const name = rows.find((row) => row.name)?.name ?? null;
  const line: OrderLine = {
    asin,
    name,
    quantity: 1,
    priceMinor: totalMinor,
    totalMinor,
    shippedAt: null,
    fromCredit: "none",
  };
  return { line, isSettled: paidMinor !== undefined };
}

/** What cost nothing is no purchase. One whose price a coupon covered is kept, since it corrects that price. */
export function digitalOrders(
  table: OrderTable,
  currency: string,
  paid: Map<string, number>,
): ExportedOrder[] {
  const rows = readRows(table, (row) => readRow(row, table.currency ?? currency)).filter(
    ({ isPaid }) => isPaid,
  );
  return [...groupBy(rows, orderKeyOf)].flatMap(([key, own]): ExportedOrder[] => {
    const [first] = own;
    const items = [...groupBy(own, ({ itemId }) => itemId).values()].map((each) => itemOf(each, paid));
    const lines = items.map(({ line }) => line);
    if (!first || (totalOf(lines) === 0 && !own.some(({ listedMinor }) => listedMinor))) return [];
    const { orderId, currency, at } = first;
    const isSettled = items.every((item) => item.isSettled);
    return [
      { key, kind: "purchase", orderId, merchant: "Amazon", currency, at, isSettled, paidWith: null, lines },
    ];
  });
}

/** The rows of one order add up to its refund. The older layout dates none, so its order's date stands in. */
export function digitalPayouts(table: OrderTable, currency: string, orders: ExportedOrder[]): Payout[] {
  const orderDates = new Map(orders.map(({ orderId, at }) => [orderId, at]));
  const rows = readRows(table, (row) => {
    const orderId = required(row.id("orderId"), "order number");
    const at = required(
      row.moments("refundDate")[0] ?? row.moments("orderDate")[0] ?? orderDates.get(orderId),
      "date",
    );
    const own = row.currency() ?? table.currency ?? currency;
    return { orderId, at, currency: own, minor: row.minor("amount", own) ?? 0, isToCredit: false };
  });
  return [...groupBy(rows, orderKeyOf).values()].flatMap((own) =>
    own[0] ? { ...own[0], minor: Math.abs(sumOf(own.map(({ minor }) => minor))) } : [],
  );
}
