import { fromDbDate } from "@/lib/dates";
import { db, lockUser, transaction } from "@/lib/db";
import { ledgerChanged } from "@/lib/events/ledger";
import { clearMailCache } from "@/lib/memberships/scan/scans";
import { changeMemories } from "@/lib/memories/store/overrides";
import { ORDERS_LOCK, settleOrders } from "@/lib/purchases/orders/settle";
import { eraseSampleNotes } from "./notes";

async function removeMail(userId: string): Promise<void> {
  const sample = { userId, isSample: true };
  const emails = await db().email.findMany({ where: sample, select: { id: true } });
  const cached = await db().cachedMail.count({
    where: { userId, emailId: { in: emails.map(({ id }) => id) } },
  });
  if (cached > 0) await clearMailCache(userId);
  await transaction(async (tx) => {
    await lockUser(tx, userId, ORDERS_LOCK);
    const purchases = await tx.purchaseContext.findMany({ where: { userId, email: sample } });
    await tx.email.deleteMany({ where: sample });
    await settleOrders(tx, userId, purchases);
  });
  await db().membership.deleteMany({ where: sample });
}

function removeCard(userId: string): Promise<void> {
  const sample = { userId, isSample: true };
  return changeMemories(userId, async (tx) => {
    const dates = await tx.transaction.groupBy({ by: "date", where: { userId, account: sample } });
    await tx.memory.deleteMany({ where: sample });
    await tx.bankAccount.deleteMany({ where: sample });
    await ledgerChanged({ userId, days: dates.map(({ date }) => fromDbDate(date)) }, tx);
  });
}

/** Deletes what is marked as sample, and nothing else. Safe to run again. */
export async function removeSample(userId: string): Promise<void> {
  await db().decision.deleteMany({ where: { userId, isSample: true } });
  await removeMail(userId);
  await removeCard(userId);
  await eraseSampleNotes(userId);
  await db().sample.deleteMany({ where: { userId, status: "removing" } });
}
