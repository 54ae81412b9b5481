import { fromDbDate } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import { findTransactions } from "@/lib/features/bank";
import { findPurchases } from "@/lib/features/purchases";
import type { Tx } from "@/lib/platform/db";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import type { Counting } from "./contract";
import { loadCounting, storeEdit } from "./store/edits";
import { changeMemories } from "./store/state";
import type { MemoryRef } from "./view";

async function removalOfReceipt(tx: Tx, id: string) {
  const isRemainder = (await tx.memory.count({ where: { id, basis: "remainder" } })) > 0;
  return isRemainder ? "written_off" : "deleted";
}

/**
 * Overrules whether something counts. The id is a memory's, or that of the bank row or receipt that would
 * have one, so a deletion can be taken back. Returns what the user had said before.
 */
export function setCounting({
  userId,
  memoryId: id,
  ruling,
}: MemoryRef & { ruling: Counting }): Promise<Counting> {
  return changeMemories(userId, async (tx) => {
    const [charge] = await findTransactions(userId, { ids: [id] }, tx);
    const record = charge ?? (await findPurchases(userId, { ids: [id] }, tx))[0];
    if (!record) throw notFound("memory");
    const before = (await loadCounting(userId, [id], tx)).get(id) ?? null;
    const isRemoval = ruling === "deleted" || ruling === "not_spending";
    const said = isRemoval && !charge ? await removalOfReceipt(tx, id) : ruling;
    await storeEdit(tx, { userId, sourceId: id, field: "counting", value: said });
    if (isRemoval) await tx.memory.deleteMany({ where: { id, userId } });
    await markDaysStale({ userId, days: [fromDbDate(record.date)] }, tx);
    return before === "written_off" ? "deleted" : before;
  });
}
