import { fromDbDate } from "@/lib/base/dates";
import type { Tx } from "@/lib/platform/db";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { removeChunks } from "@/lib/platform/recall/chunks";
import { settleMerchants } from "./store/merchants";
import { setRun } from "./store/state";

/** Removes all that memories hold of these purchases. A charge's memory is formed again, from the charge alone. */
export async function eraseMemories(tx: Tx, userId: string, purchaseIds: string[]): Promise<void> {
  const memories = await tx.memory.findMany({
    where: { userId, OR: [{ purchaseId: { in: purchaseIds } }, { sourceIds: { hasSome: purchaseIds } }] },
  });
  const ids = memories.map(({ id }) => id);
  await tx.memory.deleteMany({ where: { userId, id: { in: ids } } });
  await tx.memoryEdit.deleteMany({ where: { userId, sourceId: { in: purchaseIds } } });
  await tx.debt.deleteMany({ where: { userId, sourceId: { in: purchaseIds } } });
  await tx.memoryEdit.updateMany({ where: { userId, heirId: { in: purchaseIds } }, data: { heirId: null } });
  await removeChunks({ userId, kind: "purchase", sourceIds: [...ids, ...purchaseIds] }, tx);
  // Once the purchase was deleted, nothing says any more which wordings came from it.
  await tx.$executeRaw`
    DELETE FROM "Wording" WHERE "userId" = ${userId}
      AND key NOT IN (SELECT "wordingKey" FROM "Memory" WHERE "userId" = ${userId})`;
  await settleMerchants(tx, userId);
  await markDaysStale({ userId, days: memories.map(({ sourceDate }) => fromDbDate(sourceDate)) }, tx);
  await setRun(tx, userId, null);
}

export async function deleteAllMemories(tx: Tx, userId: string): Promise<void> {
  const where = { userId };
  await tx.memory.deleteMany({ where });
  await tx.memoryEdit.deleteMany({ where });
  await tx.merchantRule.deleteMany({ where });
  await tx.merchantAlias.deleteMany({ where });
  await tx.personChoice.deleteMany({ where });
  await tx.standingChoice.deleteMany({ where });
  await tx.debt.deleteMany({ where });
  await tx.wording.deleteMany({ where });
  await tx.chunk.deleteMany({ where: { userId, kind: "purchase" } });
  await tx.staleDays.updateMany({ where, data: { from: null, until: null } });
  await setRun(tx, userId, null);
}

export const hasStandingChoices = async (userId: string, tx: Tx): Promise<boolean> =>
  (await tx.merchantRule.count({ where: { userId, category: { not: null } } })) > 0 ||
  (await tx.standingChoice.count({ where: { userId } })) > 0;
