import { AppError, notFound } from "@/lib/base/errors";
import { type Tx, transaction } from "@/lib/platform/db";
import type { PurchaseContext } from "@/lib/platform/db/generated/client";
import { type Edits, type PurchaseRef, storedEditsSchema } from "./contract";
import { WITH_ITEMS } from "./items";
import { editItems, type ItemEdits, itemEditsSchema, joinItemEdits } from "./orders/item-edits";
import { settleOrders } from "./orders/settle";

/** The item edits of the whole order, which from now on its own row holds. */
async function takeItemEdits(tx: Tx, head: PurchaseContext): Promise<ItemEdits> {
  const where = { userId: head.userId, mergedIntoId: head.id };
  const merged = await tx.purchaseContext.findMany({
    where,
    select: { itemEdits: true },
    orderBy: { id: "asc" },
  });
  await tx.purchaseContext.updateMany({ where, data: { itemEdits: {} } });
  return joinItemEdits([head, ...merged].map(({ itemEdits }) => itemEditsSchema.parse(itemEdits)));
}

/** Stores the edits, and gives the row as it was. */
async function storeEdits(
  tx: Tx,
  { userId, purchaseId }: PurchaseRef,
  changes: Edits,
): Promise<PurchaseContext> {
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
  const itemEdits = items && editItems(await takeItemEdits(tx, row), row.items, items);
  await tx.purchaseContext.update({ where, data: { edits, itemEdits, editedAt } });
  return row;
}

/** Changes all of them, or none. */
export async function updatePurchases(userId: string, ids: string[], changes: Edits): Promise<void> {
  await transaction(userId, async (tx) => {
    const rows = [];
    for (const purchaseId of ids) rows.push(await storeEdits(tx, { userId, purchaseId }, changes));
    await settleOrders(tx, userId, rows);
  });
}

/** Corrects, confirms, deletes or restores a purchase. */
export const updatePurchase = ({
  userId,
  purchaseId,
  changes,
}: PurchaseRef & { changes: Edits }): Promise<void> => updatePurchases(userId, [purchaseId], changes);
