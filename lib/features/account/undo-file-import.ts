import {
  deleteFileImport,
  type FileImportRef,
  listDocuments,
  listHeldByImport,
  listSplitOff,
  releaseMail,
} from "@/lib/features/documents";
import type { ImportUndo } from "@/lib/features/documents/contract";
import { eraseFromCards } from "@/lib/features/loyalty";
import { forgetImportedMail } from "@/lib/features/mail";
import { removePurchases } from "@/lib/features/purchases";
import { type Tx, transaction } from "@/lib/platform/db";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";

/** PGlite answers nobody else during a transaction. */
const MAILS_PER_WRITE = 100;

async function removeMail(tx: Tx, userId: string, own: string[]): Promise<void> {
  const ids = [...own, ...(await forgetImportedMail(tx, userId, await listSplitOff(tx, userId, own)))];
  await eraseFromCards(tx, userId, await listDocuments(userId, { ids }, tx));
  await removePurchases(tx, userId, ids);
}

/**
 * Removes the mail that only this import holds, with what was read from it. The import goes last, so an undo that
 * is cut off can be repeated.
 */
export async function undoFileImport(ref: FileImportRef): Promise<ImportUndo> {
  const { userId } = ref;
  const result = { removed: 0, kept: 0 };
  await deferEvents(userId, async () => {
    for (let isDone = false; !isDone; await yieldToRequests()) {
      isDone = await transaction(userId, async (tx) => {
        const { ids, alone } = await listHeldByImport(ref, MAILS_PER_WRITE, tx);
        const unwanted = alone.length > 0 ? await forgetImportedMail(tx, userId, alone) : [];
        if (unwanted.length > 0) await removeMail(tx, userId, unwanted);
        await releaseMail(tx, ref, ids);
        result.removed += unwanted.length;
        result.kept += ids.length - unwanted.length;
        const isLast = ids.length < MAILS_PER_WRITE;
        if (isLast) await deleteFileImport(tx, ref);
        return isLast;
      });
    }
  });
  return result;
}
