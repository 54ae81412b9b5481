import { fromDbDate } from "@/lib/base/dates";
import { deleteDocuments } from "@/lib/features/documents";
import type { Tx } from "@/lib/platform/db";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { storedEditsSchema } from "./contract";
import { itemEditsSchema, joinItemEdits } from "./orders/item-edits";
import { settleOrders } from "./orders/settle";

/** Deletes documents. An order that others tell of too stays, with the user's corrections. */
export async function removePurchases(tx: Tx, userId: string, documentIds: string[]): Promise<void> {
  const rows = await tx.purchaseContext.findMany({
    where: { userId, documentId: { in: documentIds } },
    omit: { reading: true },
  });
  await deleteDocuments(tx, userId, documentIds);
  const left = await tx.purchaseContext.findMany({
    where: {
      userId,
      OR: [
        { orderKey: { in: rows.flatMap(({ orderKey }) => orderKey ?? []) } },
        { mergedIntoId: { in: rows.map(({ id }) => id) } },
        { id: { in: rows.flatMap(({ mergedIntoId }) => mergedIntoId ?? []) } },
      ],
    },
    orderBy: { id: "asc" },
  });
  for (const { id, edits, itemEdits, editedAt } of rows.filter((row) => row.editedAt)) {
    const heir = left.find(({ mergedIntoId }) => mergedIntoId === id);
    if (!heir) continue;
    const data = {
      edits: { ...storedEditsSchema.parse(heir.edits), ...storedEditsSchema.parse(edits) },
      itemEdits: joinItemEdits([itemEdits, heir.itemEdits].map((each) => itemEditsSchema.parse(each))),
      editedAt,
    };
    await tx.purchaseContext.update({ where: { id: heir.id, userId }, data });
  }
  if (left.length > 0) await settleOrders(tx, userId, left);
  await markDaysStale({ userId, days: rows.map(({ date }) => fromDbDate(date)) }, tx);
}
