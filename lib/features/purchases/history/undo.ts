import { fromDbDate } from "@/lib/base/dates";
import {
  deleteDocuments,
  deleteOrderImport,
  type OrderImportRef,
  releaseOrders,
  requireOrderImport,
} from "@/lib/features/documents";
import type { OrderUndo } from "@/lib/features/documents/contract";
import { lockUser, type Tx, transaction } from "@/lib/platform/db";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { getUser } from "@/lib/platform/users";
import { storedEditsSchema } from "../contract";
import { itemEditsSchema, joinItemEdits } from "../orders/item-edits";
import { ORDERS_LOCK, settleOrders } from "../orders/settle";
import { ORDERS_PER_WRITE } from "./import";
import { saveOrders } from "./save";

/** An order that also came by mail stays, with the user's corrections. */
async function removePurchases(tx: Tx, userId: string, documentIds: string[]): Promise<void> {
  const rows = await tx.purchaseContext.findMany({
    where: { userId, documentId: { in: documentIds } },
    omit: { reading: true },
  });
  await deleteDocuments(tx, userId, documentIds);
  const left = await tx.purchaseContext.findMany({
    where: { userId, orderKey: { in: rows.flatMap(({ orderKey }) => orderKey ?? []) } },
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

/** Removes the orders that only this import holds. The import goes last, so an undo that is cut off can be repeated. */
export async function undoOrderImport(ref: OrderImportRef): Promise<OrderUndo> {
  const { userId, importId } = ref;
  const owner = { userId, timeZone: (await getUser(userId)).timeZone };
  const result = { removed: 0, kept: 0 };
  await deferEvents(userId, async () => {
    for (let isDone = false; !isDone; await yieldToRequests()) {
      isDone = await transaction(async (tx) => {
        await lockUser(tx, userId, ORDERS_LOCK);
        await requireOrderImport(tx, ref);
        const { unheld, keptCount, reverted } = await releaseOrders(tx, importId, ORDERS_PER_WRITE);
        await removePurchases(tx, userId, unheld);
        await saveOrders(tx, owner, reverted);
        result.removed += unheld.length;
        result.kept += keptCount;
        const isLast = unheld.length + keptCount < ORDERS_PER_WRITE;
        if (isLast) await deleteOrderImport(tx, ref);
        return isLast;
      });
    }
  });
  return result;
}
