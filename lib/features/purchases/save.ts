import { fromDbDate } from "@/lib/base/dates";
import type { Tx } from "@/lib/platform/db";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { mayBeRelated } from "./orders/load-related";
import { type FiledReading, keysOf } from "./orders/members";
import { resolveOrders } from "./orders/resolve";
import { settleOrders } from "./orders/settle";

export interface ReadPurchase {
  documentId: string;
  reading: FiledReading;
  engine: string;
}

const TOUCHED = {
  id: true,
  documentId: true,
  orderKey: true,
  sumKey: true,
  earlierSumKey: true,
  mayRepeat: true,
  merchant: true,
  date: true,
} as const;

/** Each as it stands alone. */
async function insertPurchases(tx: Tx, userId: string, purchases: ReadPurchase[]) {
  if (purchases.length === 0) return [];
  const planned = purchases.flatMap(({ documentId, reading, engine }) => {
    const resolved = resolveOrders([{ id: documentId, reading, edits: {}, position: "" }]).values();
    return [...resolved].map(({ items, ...columns }) => ({
      items,
      row: { ...columns, ...keysOf(reading), userId, documentId, reading, engine },
    }));
  });
  const created = await tx.purchaseContext.createManyAndReturn({
    data: planned.map(({ row }) => row),
    select: TOUCHED,
  });
  const ids = new Map(created.map(({ documentId, id }) => [documentId, id]));
  await tx.item.createMany({
    data: planned.flatMap(({ items, row: { documentId, currency } }) =>
      items.map((item, position) => ({ ...item, position, currency, purchaseId: ids.get(documentId) ?? "" })),
    ),
  });
  await markDaysStale({ userId, days: created.map(({ date }) => fromDbDate(date)) }, tx);
  const readings = new Map(purchases.map(({ documentId, reading }) => [documentId, reading]));
  return created.map((row) => ({ ...row, reading: readings.get(row.documentId) }));
}

const rowsOf = (tx: Tx, userId: string, purchases: ReadPurchase[]) =>
  tx.purchaseContext.findMany({
    where: { userId, documentId: { in: purchases.map(({ documentId }) => documentId) } },
    select: { ...TOUCHED, reading: true },
  });

async function replaceReadings(tx: Tx, userId: string, purchases: ReadPurchase[]) {
  if (purchases.length === 0) return [];
  const rows = purchases.map((purchase) => ({ ...purchase, ...keysOf(purchase.reading) }));
  await tx.$executeRaw`
    UPDATE "PurchaseContext" p
    SET reading = r.reading, engine = r.engine, "orderKey" = r."orderKey", "sumKey" = r."sumKey",
      "earlierSumKey" = r."earlierSumKey", "mayRepeat" = r."mayRepeat"
    FROM json_populate_recordset(NULL::"PurchaseContext", ${JSON.stringify(rows)}::text::json) r
    WHERE p."documentId" = r."documentId" AND p."userId" = ${userId}`;
  return rowsOf(tx, userId, purchases);
}

/** Stores what these documents were read as, for the first time or again. */
export async function savePurchases(tx: Tx, userId: string, purchases: ReadPurchase[]): Promise<void> {
  if (purchases.length === 0) return;
  const before = await rowsOf(tx, userId, purchases);
  const known = new Set(before.map(({ documentId }) => documentId));
  const isKnown = ({ documentId }: ReadPurchase) => known.has(documentId);
  const created = await insertPurchases(
    tx,
    userId,
    purchases.filter((purchase) => !isKnown(purchase)),
  );
  const after = await replaceReadings(tx, userId, purchases.filter(isKnown));
  const touched = [...before, ...after, ...(await mayBeRelated(tx, userId, created))];
  if (touched.length > 0) await settleOrders(tx, userId, touched);
}

/** Read again, a mail may turn out to be no purchase. What the user has vouched for or deleted stays as it is. */
export async function dropPurchases(tx: Tx, userId: string, documentIds: string[]): Promise<void> {
  if (documentIds.length === 0) return;
  const where = { userId, documentId: { in: documentIds }, editedAt: null };
  const rows = await tx.purchaseContext.findMany({ where });
  if (rows.length === 0) return;
  await tx.purchaseContext.deleteMany({ where });
  await settleOrders(tx, userId, rows);
}
