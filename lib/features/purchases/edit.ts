import { AppError, notFound } from "@/lib/base/errors";
import { lockUser, transaction } from "@/lib/platform/db";
import { type Edits, type PurchaseRef, storedEditsSchema } from "./contract";
import { WITH_ITEMS } from "./items";
import { editItems, itemEditsSchema } from "./orders/item-edits";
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
    const row = await tx.purchaseContext.findFirst({
      where: { ...where, status: { not: "merged" } },
      include: WITH_ITEMS,
    });
    if (!row || (row.status === "deleted" && changes.deleted !== false)) throw notFound("purchase");
    if (changes.confirmed && row.amountMinor === null && !changes.amount) {
      throw new AppError("invalid", "This purchase has no amount yet. Enter one to count it.");
    }
    const { items, ...fields } = changes;
    const editedAt = new Date();
    const edits = {
      ...storedEditsSchema.parse(row.edits),
      // Whoever types the total has settled the doubt about it.
      ...(fields.amount && { confirmed: true }),
      ...(fields.description &&
        fields.description !== row.description && { describedAt: editedAt.toISOString() }),
      ...fields,
    };
    const itemEdits = items && editItems(itemEditsSchema.parse(row.itemEdits), row.items, items);
    await tx.purchaseContext.update({ where, data: { edits, itemEdits, editedAt } });
    await settleOrders(tx, userId, [row]);
  });
}
