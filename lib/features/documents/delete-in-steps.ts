import { MEGABYTE } from "@/lib/base/bytes";
import { hasRoomFor } from "@/lib/platform/data-folder/free-space";
import type { Tx } from "@/lib/platform/db";
import { connection } from "@/lib/platform/db/connection";

const STEP_BYTES = 8 * MEGABYTE;

/**
 * Deleting a row copies its pages to the log, so deleting a user's mail at once takes as much of the disk again.
 * Where that is not free, this deletes the mail ahead of the user, and frees the log after each step.
 */
export async function deleteMailInSteps(tx: Tx, userId: string): Promise<void> {
  if (connection().backend !== "pglite") return;
  const steps = await tx.$queryRaw<{ ids: string[] }[]>`
    SELECT array_agg(id) AS ids FROM (
      SELECT id, sum(pg_column_size(raw)) OVER (ORDER BY id) / ${STEP_BYTES}::bigint AS step
      FROM "Document" WHERE "userId" = ${userId}
    ) AS mail GROUP BY step`;
  if (hasRoomFor(steps.length * STEP_BYTES)) return;
  for (const { ids } of steps) {
    await tx.$executeRaw`DELETE FROM "Document" WHERE "userId" = ${userId} AND id = ANY(${ids})`;
    await tx.$executeRaw`CHECKPOINT`;
  }
}
