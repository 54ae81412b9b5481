import { NOTE_NAMES } from "@/lib/catalog/rules/names";
import { deleteAllAlerts } from "@/lib/features/alerts";
import { deleteBankRecords } from "@/lib/features/bank";
import { clearSampleReasons, deleteSampleDecisions } from "@/lib/features/checkout";
import { deleteDocuments, deleteOrderImport } from "@/lib/features/documents";
import { deleteCardsAndScans } from "@/lib/features/loyalty";
import { deleteAllMemories } from "@/lib/features/memories";
import { mirrorNote } from "@/lib/features/notes";
import { type Tx, transaction } from "@/lib/platform/db";
import { eraseSampleNotes } from "./notes";

/** While the sample is there, every record but the user's checkout decisions and notes is its own. */
export async function deleteSampleRecords(tx: Tx, userId: string): Promise<void> {
  await deleteAllAlerts(tx, userId);
  await deleteAllMemories(tx, userId);
  await deleteBankRecords(tx, userId);
  await deleteDocuments(tx, userId);
  await deleteOrderImport(tx, { userId });
  await deleteCardsAndScans(tx, userId);
  await deleteSampleDecisions(tx, userId);
}

/** Takes the sample out of what the user keeps: their notes and their own checkout decisions. Safe to run again. */
export async function finishRemoval(userId: string): Promise<void> {
  const where = { userId, status: "removing" } as const;
  await transaction(userId, async (tx) => {
    const [sample] = await tx.sample.updateManyAndReturn({ where, data: { status: "removed" } });
    if (!sample) return;
    await eraseSampleNotes(tx, sample);
    await clearSampleReasons(tx, userId, sample.createdAt);
    if (sample.isReplaced) await tx.sample.update({ where: { userId }, data: { noteLines: {} } });
    else await tx.sample.delete({ where: { userId } });
  });
  for (const name of NOTE_NAMES) await mirrorNote({ userId, name });
}
