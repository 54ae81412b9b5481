import {
  deleteOrderImport,
  type OrderImportRef,
  releaseOrders,
  requireOrderImport,
} from "@/lib/features/documents";
import type { ImportUndo } from "@/lib/features/documents/contract";
import { transaction } from "@/lib/platform/db";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { getUser } from "@/lib/platform/users";
import { removePurchases } from "../remove";
import { ORDERS_PER_WRITE } from "./import";
import { saveOrders } from "./save";

/** Removes the orders that only this import holds. The import goes last, so an undo that is cut off can be repeated. */
export async function undoOrderImport(ref: OrderImportRef): Promise<ImportUndo> {
  const { userId, importId } = ref;
  const owner = { userId, timeZone: (await getUser(userId)).timeZone };
  const result = { removed: 0, kept: 0 };
  await deferEvents(userId, async () => {
    for (let isDone = false; !isDone; await yieldToRequests()) {
      isDone = await transaction(userId, async (tx) => {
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
