import { inBatches } from "@/lib/base/collections";
import { deleteDocuments, listDiscardable } from "@/lib/features/documents";
import { type Tx, transaction } from "@/lib/platform/db";
import { forgetHeldMail } from "./mailboxes/coverage";

const DELETE_BATCH = 5000;

/** Deletes the held mail, and forgets having seen it, so that a later import brings it in again. */
export function discardHeldMail(userId: string): Promise<number> {
  return transaction(userId, async (tx) => {
    const held = await listDiscardable(tx, userId);
    await tx.mboxBatch.deleteMany({ where: { userId } });
    await forgetHeldMail(tx, userId, held.toReversed());
    for (const batch of inBatches(held, DELETE_BATCH))
      await deleteDocuments(
        tx,
        userId,
        batch.map(({ id }) => id),
      );
    return held.length;
  });
}

/** Of mail whose import is undone, gives that which no connected mailbox has too. The same file brings it in again. */
export async function forgetImportedMail(tx: Tx, userId: string, ids: string[]): Promise<string[]> {
  await tx.mboxBatch.deleteMany({ where: { userId } });
  const synced = await tx.mailboxMessage.findMany({
    where: { mailbox: { userId }, emailId: { in: ids } },
    select: { emailId: true },
  });
  return ids.filter((id) => !synced.some(({ emailId }) => emailId === id));
}
