import { z } from "zod";
import { inBatches } from "@/lib/base/collections";
import { notFound } from "@/lib/base/errors";
import { toMinor } from "@/lib/base/money";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import { db, type Tx } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { readingSchema, shipmentSchema } from "@/lib/readers/receipt/reading";
import { type PurchaseRef, storedEditsSchema } from "./contract";
import { plainItemOf, WITH_ITEMS } from "./items";

type Days = { gte?: Date; lte?: Date; lt?: Date };

export interface PurchaseQuery {
  ids?: string[];
  days?: Days;
  /** Bookings whose stay begins or ends on these days. */
  stayDays?: Days;
}

export type PurchaseRecord = Awaited<ReturnType<typeof findPurchases>>[number];

const IDS_PER_QUERY = 5000;
/** When a description counts as typed if no time was kept: before any edit of a memory. */
const LONG_AGO = "1999-01-01T00:00:00.000Z";
const shipmentsSchema = z.array(shipmentSchema);
const readSchema = readingSchema
  .pick({ merchant: true, description: true, total: true, paidFromCredit: true, category: true })
  .partial();

function chargedOf(read: z.infer<typeof readSchema> | undefined, currency: string): number | null {
  return read?.total ? toMinor(read.total, currency) - toMinor(read.paidFromCredit ?? "0", currency) : null;
}

async function readingsOf(tx: Tx, ids: string[]) {
  const rows =
    ids.length > 0
      ? await tx.purchaseContext.findMany({ where: { id: { in: ids } }, select: { id: true, reading: true } })
      : [];
  return new Map(rows.map(({ id, reading }) => [id, readSchema.parse(reading)]));
}

/** Purchases of every status, with their items, for the features that build on them. */
export async function findPurchases(userId: string, { ids, days, stayDays }: PurchaseQuery, tx: Tx = db()) {
  if (ids?.length === 0) return [];
  const where: Prisma.PurchaseContextWhereInput = {
    userId,
    id: ids && { in: ids },
    date: days,
    OR: stayDays && [{ stayFrom: stayDays }, { stayUntil: stayDays }],
  };
  const rows = await tx.purchaseContext.findMany({
    where,
    include: WITH_ITEMS,
    omit: { reading: true, itemEdits: true },
  });
  const edited = rows.filter(({ editedAt }) => editedAt).map(({ id }) => id);
  const readings = await readingsOf(tx, edited);
  return rows.map(({ edits, items, ...row }) => {
    const said = storedEditsSchema.parse(edits);
    const { merchant, description: text, describedAt: at = LONG_AGO } = said;
    const isCorrected = Boolean(
      merchant || said.amount || said.currency || said.date || said.orderId !== undefined,
    );
    const read = readings.get(row.id);
    return {
      ...row,
      shipments: shipmentsSchema.parse(row.shipments),
      items: items.map(plainItemOf),
      itemKeys: items.map(({ key }) => key),
      /** The merchant as it was read, where the user has renamed it. */
      readMerchant: (merchant && read?.merchant) || null,
      /** With what would have reached the card, as it was read. */
      corrected: isCorrected ? { readMinor: chargedOf(read, row.currency) } : null,
      typedDescription: text && (at !== LONG_AGO || text !== read?.description) ? { text, at } : null,
    };
  });
}

/** What a model made of each of these purchases when it read them. Built-in readings have no entry. */
export async function modelWordingsOf(userId: string, ids: string[]) {
  const rows = await db().purchaseContext.findMany({
    where: { userId, id: { in: ids }, engine: { not: BUILT_IN } },
    select: { id: true, engine: true, description: true, reading: true },
  });
  return new Map(
    rows.map(({ id, reading, ...row }) => [id, { ...row, category: readSchema.parse(reading).category }]),
  );
}

/** Those of these purchases that have been merged into another, each with the id of that one. */
export async function findMerged(userId: string, ids: string[]): Promise<Map<string, string>> {
  const merged = new Map<string, string>();
  for (const batch of inBatches(ids, IDS_PER_QUERY)) {
    const rows = await db().purchaseContext.findMany({
      where: { userId, id: { in: batch }, mergedIntoId: { not: null } },
      select: { id: true, mergedIntoId: true },
    });
    for (const { id, mergedIntoId } of rows) merged.set(id, mergedIntoId ?? id);
  }
  return merged;
}

/** Null stands for a memory that has no purchase. */
export async function purchasesById(userId: string, ids: (string | null)[], tx: Tx = db()) {
  const records = await findPurchases(userId, { ids: ids.filter((id) => id !== null) }, tx);
  return new Map<string | null, PurchaseRecord>(records.map((record) => [record.id, record]));
}

export const countPurchasesByDay = (userId: string, date: Days) =>
  db().purchaseContext.groupBy({
    by: "date",
    where: { userId, date },
    orderBy: { date: "asc" },
    _count: true,
  });

/** A purchase, and the rows of its order's other mails. */
export async function findOrder(tx: Tx, { userId, purchaseId }: PurchaseRef): Promise<PurchaseRecord[]> {
  const rows = await tx.purchaseContext.findMany({
    where: { userId, OR: [{ id: purchaseId, status: { not: "merged" } }, { mergedIntoId: purchaseId }] },
    select: { id: true },
  });
  if (!rows.some(({ id }) => id === purchaseId)) throw notFound("purchase");
  return findPurchases(userId, { ids: rows.map(({ id }) => id) }, tx);
}

/** Whether the purchase with this id is from an order history. */
export const isExportedSql = (id: Prisma.Sql): Prisma.Sql =>
  Prisma.sql`EXISTS (SELECT FROM "PurchaseContext" WHERE id = ${id} AND origin = 'export')`;
