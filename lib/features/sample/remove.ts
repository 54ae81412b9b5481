import { NOTE_NAMES } from "@/lib/catalog/rules/names";
import { WEIGHED_ON_REMOVED_SAMPLE } from "@/lib/features/checkout/sample-notice";
import { mirrorNote } from "@/lib/features/notes/mirror";
import { transaction } from "@/lib/platform/db";
import { eraseSampleNotes } from "./notes";

/** Takes the sample out of what the user keeps: their notes and their own checkout decisions. Safe to run again. */
export async function finishRemoval(userId: string): Promise<void> {
  const where = { userId, status: "removing" } as const;
  await transaction(async (tx) => {
    const [sample] = await tx.sample.updateManyAndReturn({ where, data: { status: "removed" } });
    if (!sample) return;
    await eraseSampleNotes(tx, sample);
    await tx.decision.updateMany({
      where: { userId, createdAt: { gte: sample.createdAt } },
      data: { reasoning: WEIGHED_ON_REMOVED_SAMPLE, evidence: [], memoryUpdate: null },
    });
    if (sample.isReplaced) await tx.sample.update({ where: { userId }, data: { noteLines: {} } });
    else await tx.sample.delete({ where: { userId } });
  });
  for (const name of NOTE_NAMES) await mirrorNote({ userId, name });
}
