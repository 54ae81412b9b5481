import { fromDbDate } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import { eraseFromVerdicts } from "@/lib/features/checkout/erase";
import { forgetScanned, isSourceOf, type MailTrace } from "@/lib/features/documents/hidden";
import { WRAPPERS, wrappedIn } from "@/lib/features/documents/wrappers";
import { type PurchaseRef } from "@/lib/features/purchases/contract";
import { settleOrders } from "@/lib/features/purchases/orders/settle";
import { db, type Tx, transaction } from "@/lib/platform/db";
import { withScrub } from "@/lib/platform/db/scrub";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { removeChunks } from "@/lib/platform/recall/chunks";
import { blockIntake, hasSample, lockRecords } from "@/lib/platform/users/sample-mode";

const TRACE = { id: true, fingerprint: true, fromAddress: true, sentAt: true } as const;

async function loadOrder(tx: Tx, { userId, purchaseId }: PurchaseRef) {
  const rows = await tx.purchaseContext.findMany({
    where: { userId, OR: [{ id: purchaseId, status: { not: "merged" } }, { mergedIntoId: purchaseId }] },
    include: { email: { select: TRACE } },
  });
  if (!rows.some(({ id }) => id === purchaseId)) throw notFound("purchase");
  return rows;
}

async function findWrappers(userId: string, mails: MailTrace[]): Promise<MailTrace[]> {
  const found = [];
  for (const wrapper of await db().document.findMany({ where: { userId, ...WRAPPERS }, select: TRACE })) {
    const email = await db().document.findUnique({ where: { id: wrapper.id }, select: { raw: true } });
    const wrapped = email ? await wrappedIn(email.raw) : [];
    if (mails.some(({ fingerprint }) => wrapped.includes(fingerprint))) found.push(wrapper);
  }
  return found;
}

/** A charge's memory is formed again, from the charge alone. */
async function eraseMemories(tx: Tx, userId: string, purchaseIds: string[]): Promise<void> {
  const memories = await tx.memory.findMany({
    where: { userId, OR: [{ purchaseId: { in: purchaseIds } }, { sourceIds: { hasSome: purchaseIds } }] },
  });
  const ids = memories.map(({ id }) => id);
  await tx.memory.deleteMany({ where: { userId, id: { in: ids } } });
  await removeChunks({ userId, kind: "purchase", sourceIds: [...ids, ...purchaseIds] }, tx);
  // Once the purchase was deleted, nothing says any more which wordings came from it.
  await tx.$executeRaw`
    DELETE FROM "Wording" WHERE "userId" = ${userId}
      AND key NOT IN (SELECT "wordingKey" FROM "Memory" WHERE "userId" = ${userId})`;
  await markDaysStale({ userId, days: memories.map(({ sourceDate }) => fromDbDate(sourceDate)) }, tx);
  await tx.ledger.updateMany({
    where: { userId },
    data: { runs: { increment: 1 }, version: { increment: 1 } },
  });
}

async function eraseRows(ref: PurchaseRef): Promise<void> {
  const { userId } = ref;
  const wrappers = await findWrappers(
    userId,
    (await loadOrder(db(), ref)).map(({ email }) => email),
  );
  await transaction(async (tx) => {
    await blockIntake(tx, userId);
    await lockRecords(tx, userId);
    const rows = await loadOrder(tx, ref);
    const mails = [...rows.map(({ email }) => email), ...wrappers];
    await eraseMemories(
      tx,
      userId,
      rows.map(({ id }) => id),
    );
    await eraseFromCards(tx, userId, mails);
    await eraseFromVerdicts(tx, userId, rows);
    await tx.document.deleteMany({ where: { userId, id: { in: mails.map(({ id }) => id) } } });
    await settleOrders(tx, userId, rows);
    if (await hasSample(userId, tx)) return;
    await tx.erasedDocument.createMany({
      data: mails.map(({ fingerprint }) => ({ userId, fingerprint })),
      skipDuplicates: true,
    });
  });
}

/** Removes a purchase, its mails and what was read from them. Only each mail's fingerprint is kept. */
export const erasePurchase = (ref: PurchaseRef): Promise<void> => withScrub(() => eraseRows(ref));
