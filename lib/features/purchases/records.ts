import { notFound } from "@/lib/base/errors";
import { db, type Tx } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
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
  return rows.map(({ edits, items, ...row }) => {
    const { description: text, describedAt: at } = storedEditsSchema.parse(edits);
    return {
      ...row,
      items: items.map(plainItemOf),
      typedDescription: text && at ? { text, at } : null,
    };
  });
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
