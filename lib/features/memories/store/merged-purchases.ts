import { findMerged } from "@/lib/features/purchases";
import { db } from "@/lib/platform/db";
import { applyOverridesWhere } from "./overrides";
import { changeMemories } from "./state";

/** When a purchase turns out to be part of another order, what the user said of it passes to that order. */
export async function followMergedPurchases(userId: string): Promise<void> {
  const where = { userId };
  const choices = await db().pairChoice.findMany({
    where: { ...where, verdict: { in: ["linked", "unlinked", "was_linked"] } },
  });
  const edits = await db().memoryEdit.groupBy({ by: "sourceId", where: { ...where, heirId: null } });
  const merged = await findMerged(userId, [
    ...choices.map(({ purchaseId }) => purchaseId),
    ...edits.map(({ sourceId }) => sourceId),
  ]);
  if (merged.size === 0) return;
  await changeMemories(userId, async (tx) => {
    for (const [id, orderId] of merged) {
      const own = choices.filter(({ purchaseId }) => purchaseId === id);
      await tx.pairChoice.createMany({
        data: own.map((choice) => ({ ...choice, purchaseId: orderId })),
        skipDuplicates: true,
      });
      await tx.pairChoice.deleteMany({ where: { ...where, purchaseId: id } });
      await tx.memoryEdit.updateMany({ where: { ...where, sourceId: id }, data: { heirId: orderId } });
    }
    await tx.memory.deleteMany({ where: { ...where, id: { in: [...merged.keys()] } } });
    await applyOverridesWhere(tx, userId, { purchaseId: { in: [...merged.values()] } });
  });
}
