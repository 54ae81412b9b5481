import { inBatches } from "@/lib/base/collections";
import { addDays, fromDbDate, toDbDate } from "@/lib/base/dates";
import { earliest, latest } from "@/lib/base/instants";
import type { DocumentSummary } from "@/lib/features/documents";
import { db, type Tx } from "@/lib/platform/db";

const DELETE_BATCH = 1_000;

/** A backfill's period counts as covered only once nothing of it is left in the queue. */
export async function finishBackfillIfDone(mailboxId: string): Promise<void> {
  await db().$executeRaw`
    UPDATE "Mailbox"
    SET "coveredFrom" = LEAST("coveredFrom", "backfillFrom"), "backfillFrom" = NULL, "isBackfillListed" = false
    WHERE id = ${mailboxId} AND "isBackfillListed" AND NOT EXISTS
      (SELECT FROM "MailboxMessage" WHERE "mailboxId" = ${mailboxId} AND state = 'queued' AND "isBackfill")`;
}

/** What has been fetched stays, and the covered period is what it was before. */
export async function abandonBackfill(tx: Tx, mailboxId: string): Promise<void> {
  await tx.mailbox.updateMany({
    where: { id: mailboxId },
    data: { backfillFrom: null, isBackfillListed: false },
  });
  await tx.mailboxMessage.deleteMany({ where: { mailboxId, isBackfill: true, state: "queued" } });
  await resetBackfillProgress(tx, mailboxId);
}

/** Progress counts one backfill's messages alone. */
export async function resetBackfillProgress(tx: Tx, mailboxId: string): Promise<void> {
  await tx.mailboxMessage.updateMany({
    where: { mailboxId, isBackfill: true, state: { not: "queued" } },
    data: { isBackfill: false, isCatchUp: true },
  });
}

/**
 * `held` is about to be deleted, newest first. Each mailbox that it came from stops its backfill, covers only the days
 * after the newest of it, and forgets having seen it, so that a later backfill brings it in again.
 */
export async function forgetHeldMail(tx: Tx, userId: string, held: DocumentSummary[]): Promise<void> {
  const kept = await tx.mailboxMessage.findMany({
    where: { mailbox: { userId }, state: "kept" },
    select: { mailboxId: true, remoteId: true, emailId: true },
  });
  const heldIds = new Set(held.map(({ id }) => id));
  const linkedIds = new Set(kept.map(({ emailId }) => emailId));

  for (const { id, kind, coveredFrom } of await tx.mailbox.findMany({ where: { userId } })) {
    const lost = kept.filter(
      ({ mailboxId, emailId }) => mailboxId === id && (!emailId || heldIds.has(emailId)),
    );
    const lostIds = new Set(lost.map(({ emailId }) => emailId));
    // Mail that was restored, or kept before messages named their Email, may be from any mailbox of its kind.
    const newest = held.find((email) =>
      linkedIds.has(email.id) ? lostIds.has(email.id) : email.source === kind,
    );
    if (!newest) continue;

    await abandonBackfill(tx, id);
    const now = new Date();
    const dayAfter = toDbDate(addDays(fromDbDate(earliest(newest.sentAt, now)), 1));
    await tx.mailbox.update({
      where: { id },
      data: { coveredFrom: latest(coveredFrom, earliest(dayAfter, now)) },
    });
    for (const batch of inBatches(lost, DELETE_BATCH)) {
      const remoteIds = batch.map(({ remoteId }) => remoteId);
      await tx.mailboxMessage.deleteMany({ where: { mailboxId: id, remoteId: { in: remoteIds } } });
    }
  }
}
