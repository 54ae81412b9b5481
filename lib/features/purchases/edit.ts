import { AppError, notFound } from "@/lib/base/errors";
import { lockUser, transaction } from "@/lib/platform/db";
import { type Edits, editsSchema, type PurchaseRef } from "./contract";
import { ORDERS_LOCK, settleOrders } from "./orders/settle";

/** Corrects, confirms, deletes or restores a purchase. */
export async function updatePurchase({
  userId,
  purchaseId,
  changes,
}: PurchaseRef & { changes: Edits }): Promise<void> {
  await transaction(async (tx) => {
    await lockUser(tx, userId, ORDERS_LOCK);
    const where = { id: purchaseId, userId };
    const row = await tx.purchaseContext.findFirst({ where: { ...where, status: { not: "merged" } } });
    if (!row || (row.status === "deleted" && changes.deleted !== false)) throw notFound("purchase");
    if (changes.confirmed && row.amountMinor === null && !changes.amount) {
      throw new AppError("invalid", "This purchase has no amount yet. Enter one to count it.");
    }
    // Whoever types the total has settled the doubt about it.
    const edits = { ...editsSchema.parse(row.edits), ...(changes.amount && { confirmed: true }), ...changes };
    await tx.purchaseContext.update({ where, data: { edits, editedAt: new Date() } });
    await settleOrders(tx, userId, [row]);
  });
}
