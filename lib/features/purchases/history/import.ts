import { inBatches } from "@/lib/base/collections";
import { admitOrders, holdOrders, type StoredOrder, saveOrderImport } from "@/lib/features/documents";
import type { OrderOutcome, OrderReport } from "@/lib/features/documents/contract";
import { type Tx, transaction } from "@/lib/platform/db";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { getUser } from "@/lib/platform/users";
import type { OrderHistory } from "@/lib/readers/orders/history";
import type { ExportedOrder } from "@/lib/readers/orders/order";
import { type Owner, saveOrders } from "./save";

/** PGlite answers nobody else during a transaction. */
export const ORDERS_PER_WRITE = 100;
const MAX_SKIPPED_LISTED = 50;

function withBatch(outcome: OrderOutcome, size: number, added: StoredOrder[], updated: number): OrderOutcome {
  const count = (kind: ExportedOrder["kind"]) => added.filter(({ order }) => order.kind === kind).length;
  return {
    ...outcome,
    orders: outcome.orders + count("purchase"),
    refunds: outcome.refunds + count("refund"),
    cancelled: outcome.cancelled + count("cancellation"),
    updated: outcome.updated + updated,
    alreadyThere: outcome.alreadyThere + size - added.length - updated,
  };
}

const NOTHING_YET = {
  id: "",
  orders: 0,
  refunds: 0,
  cancelled: 0,
  updated: 0,
  alreadyThere: 0,
  skippedCount: 0,
  skipped: [],
};

interface Batch {
  name: string;
  orders: ExportedOrder[];
  /** With those that were erased for good. */
  size?: number;
  soFar?: OrderReport;
}

/** Adds orders to an import, or starts one with them. */
export async function writeOrders(tx: Tx, owner: Owner, batch: Batch): Promise<OrderReport> {
  const { name, orders, size = orders.length, soFar: { id, ...before } = NOTHING_YET } = batch;
  const { userId } = owner;
  const importId = id || (await saveOrderImport(tx, { userId, name }, before));
  const { added, updated } = await holdOrders(tx, { userId, importId }, orders);
  await saveOrders(tx, owner, [...added, ...updated]);
  const after = withBatch(before, size, added, updated.length);
  return { ...after, id: await saveOrderImport(tx, { userId, importId, name }, after) };
}

/** No engine reads these. An import that is cut off is listed with what it stored, and the same file completes it. */
export async function importOrders(
  userId: string,
  name: string,
  { orders, skipped }: OrderHistory,
): Promise<OrderReport> {
  const owner = { userId, timeZone: (await getUser(userId)).timeZone };
  let report: OrderReport = {
    ...NOTHING_YET,
    skippedCount: skipped.length,
    skipped: skipped.slice(0, MAX_SKIPPED_LISTED),
  };
  // Memories are formed once, after the last batch.
  await deferEvents(userId, async () => {
    for (const batch of inBatches(orders, ORDERS_PER_WRITE)) {
      report = await transaction(userId, async (tx) => {
        const admitted = await admitOrders(tx, userId, batch);
        return writeOrders(tx, owner, { name, orders: admitted, size: batch.length, soFar: report });
      });
      await yieldToRequests();
    }
  });
  return report;
}
