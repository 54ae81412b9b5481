import { fromDbDate } from "@/lib/base/dates";
import type { StoredOrder } from "@/lib/features/documents";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import type { Tx } from "@/lib/platform/db";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { readExportedOrder } from "@/lib/readers/orders/to-reading";
import type { Touched } from "../orders/load-related";
import { keysOf } from "../orders/members";
import { resolveOrders } from "../orders/resolve";
import { settleOrders } from "../orders/settle";

export interface Owner {
  userId: string;
  timeZone: string;
}

const TOUCHED = {
  id: true,
  orderKey: true,
  sumKey: true,
  mayRepeat: true,
  merchant: true,
  date: true,
} as const;

/** Each as it stands alone. */
async function insertPurchases(
  tx: Tx,
  { userId, timeZone }: Owner,
  orders: StoredOrder[],
): Promise<Touched[]> {
  const planned = orders.flatMap(({ documentId, order }) => {
    const reading = readExportedOrder(order, timeZone);
    const resolved = resolveOrders([{ id: documentId, reading, edits: {}, position: "" }]).values();
    return [...resolved].map(({ items, ...columns }) => ({
      items,
      row: { ...columns, ...keysOf(reading), userId, documentId, reading, engine: BUILT_IN },
    }));
  });
  const created = await tx.purchaseContext.createManyAndReturn({
    data: planned.map(({ row }) => row),
    select: { ...TOUCHED, documentId: true },
  });
  const ids = new Map(created.map(({ documentId, id }) => [documentId, id]));
  await tx.item.createMany({
    data: planned.flatMap(({ items, row: { documentId, currency } }) =>
      items.map((item, position) => ({ ...item, position, currency, purchaseId: ids.get(documentId) ?? "" })),
    ),
  });
  return created;
}

/** Only the few that share their order number with another row need settling. */
export async function addPurchases(tx: Tx, owner: Owner, orders: StoredOrder[]): Promise<void> {
  if (orders.length === 0) return;
  const { userId } = owner;
  const created = await insertPurchases(tx, owner, orders);
  const others = await tx.purchaseContext.findMany({
    where: {
      userId,
      orderKey: { in: created.flatMap(({ orderKey }) => orderKey ?? []) },
      OR: [{ origin: null }, { origin: { not: "export" } }],
    },
    select: { orderKey: true },
  });
  const shared = created.filter((row) => others.some(({ orderKey }) => orderKey === row.orderKey));
  if (shared.length > 0) await settleOrders(tx, userId, shared);
  await markDaysStale({ userId, days: created.map(({ date }) => fromDbDate(date)) }, tx);
}

export async function updatePurchases(
  tx: Tx,
  { userId, timeZone }: Owner,
  orders: StoredOrder[],
): Promise<void> {
  if (orders.length === 0) return;
  const rows = orders.map(({ documentId, order }) => {
    const reading = readExportedOrder(order, timeZone);
    return { documentId, reading, sumKey: keysOf(reading).sumKey };
  });
  await tx.$executeRaw`
    UPDATE "PurchaseContext" p SET reading = r.reading, "sumKey" = r."sumKey"
    FROM json_populate_recordset(NULL::"PurchaseContext", ${JSON.stringify(rows)}::text::json) r
    WHERE p."documentId" = r."documentId" AND p."userId" = ${userId}`;
  const where = { userId, documentId: { in: rows.map(({ documentId }) => documentId) } };
  await settleOrders(tx, userId, await tx.purchaseContext.findMany({ where, select: TOUCHED }));
}
