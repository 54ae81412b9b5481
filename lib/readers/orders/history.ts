import { sumOf } from "@/lib/base/collections";
import { AppError } from "@/lib/base/errors";
import { digitalOrders, digitalPayouts, paidByItem } from "./digital";
import type { TableKind } from "./headings";
import { type ExportedOrder, totalOf } from "./order";
import { physicalOrders } from "./physical";
import { asRefunds, payoutsIn } from "./refunds";
import { checkOrderRows, type OrderTable, readOrderTable, type SkippedOrderRow } from "./table";
import { withVersion } from "./versions";

const NO_PURCHASES =
  "This file of Amazon's export holds no purchases. Import the whole zip, or the order history in it.";

const ONLY_RETURNS =
  "It lists returns, which are not always paid. Refunds are read from Refund Details.csv, and from your bank's rows.";
const UNKNOWN_LAYOUT =
  "This order history has a layout that Keepsake does not know. Request a new export from Amazon.";
const ORDER_HISTORY = /Retail\.OrderHistory[^/]*$/;

export interface OrderHistory {
  orders: ExportedOrder[];
  skipped: SkippedOrderRow[];
}

/** The tables of one upload. They are read together, since one may price or refund what another lists. */
export class OrderTables {
  private readonly tables: OrderTable[] = [];

  get isEmpty(): boolean {
    return this.tables.length === 0;
  }

  /** Null when it is taken. A file that is passed over has a `reason` if the user might expect it to be read. */
  add(file: string, bytes: Uint8Array): { reason?: string } | null {
    const table = readOrderTable(file, bytes);
    if (table.kind === "returns") return { reason: ONLY_RETURNS };
    if (table.kind === "other" && ORDER_HISTORY.test(file)) throw new AppError("unreadable", UNKNOWN_LAYOUT);
    if (table.kind === "other") return {};
    checkOrderRows(sumOf([...this.tables, table].map(({ rows }) => rows.length)));
    this.tables.push(table);
    return null;
  }

  /** `currency` is for a file that names none. */
  read(currency: string): OrderHistory {
    const tables = this.tables.map((table) => ({ ...table, skipped: [...table.skipped] }));
    const of = (kind: TableKind) => tables.filter((table) => table.kind === kind);
    const orders = new Map<string, ExportedOrder>();
    const take = (found: ExportedOrder[]) => {
      for (const order of found) orders.set(order.key, withVersion(orders.get(order.key) ?? order, order));
    };
    const paid = new Map(of("components").flatMap((table) => paidByItem(table, currency)));
    for (const table of of("orders")) take(physicalOrders(table, currency));
    for (const table of of("digital")) take(digitalOrders(table, currency, paid));
    const bought = [...orders.values()];
    for (const table of of("refunds")) take(asRefunds(payoutsIn(table, currency), orders));
    for (const table of of("digitalRefunds"))
      take(asRefunds(digitalPayouts(table, currency, bought), orders));
    return {
      orders: [...orders.values()].map(asRefundIfNegative),
      skipped: tables.flatMap(({ skipped }) => skipped),
    };
  }
}

/** A purchase cannot cost less than nothing. */
function asRefundIfNegative(order: ExportedOrder): ExportedOrder {
  if (totalOf(order.lines) >= 0) return order;
  return {
    ...order,
    kind: "refund",
    lines: order.lines.map((line) => ({ ...line, totalMinor: 0 - line.totalMinor })),
  };
}

/** For a file that came alone, and so must hold something. */
export function readOrderFile(file: string, bytes: Uint8Array, currency: string): OrderHistory {
  const tables = new OrderTables();
  const { reason = NO_PURCHASES } = tables.add(file, bytes) ?? {};
  const history = tables.read(currency);
  if (history.orders.length > 0) return history;
  const [first] = history.skipped;
  throw new AppError(
    "unreadable",
    first ? `No row of this order history could be read. Line ${first.line}: ${first.reason}` : reason,
  );
}
