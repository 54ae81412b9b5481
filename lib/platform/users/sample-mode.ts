// An account holds the sample or the user's own records, never both. Whatever stores a record enforces
// that through this module, which is why it sits below the features and apart from features/sample.

import { processWide } from "@/lib/base/process-wide";
import { db, type Tx } from "@/lib/platform/db";
import type { SampleStatus } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { sampleChanged } from "./sample-events";

const HOLDS_RECORDS: SampleStatus[] = ["loading", "ready"];

/** Whether the account's records are the sample's. */
export async function hasSample(userId: string, tx: Tx = db()): Promise<boolean> {
  return (await tx.sample.count({ where: { userId, status: { in: HOLDS_RECORDS } } })) > 0;
}

/** Whether any figure may be the sample's. Its lines in the notes outlast its records by one job. */
export async function hasSampleFigures(userId: string): Promise<boolean> {
  return (await db().sample.count({ where: { userId, status: { not: "removed" } } })) > 0;
}

type DeleteRecords = (tx: Tx, userId: string) => Promise<void>;
const removal = processWide<{ deleteRecords?: DeleteRecords }>("sample-removal", () => ({}));

/** Called at start-up. The records are the features' own, and this module cannot import those. */
export function setSampleRemoval(deleteRecords: DeleteRecords): void {
  removal.deleteRecords = deleteRecords;
}

/**
 * Deletes the sample's records, if there are any, and queues the job that cleans the notes. Call it first
 * in the transaction that stores the user's own data: a refusal then removes nothing.
 */
export async function removeSample(tx: Tx, userId: string, { isReplaced = true } = {}): Promise<boolean> {
  const { count } = await tx.sample.updateMany({
    where: { userId, status: { in: HOLDS_RECORDS } },
    data: { status: "removing", isReplaced },
  });
  if (count === 0) return false;
  if (!removal.deleteRecords) throw new Error("setSampleRemoval was not called");
  await removal.deleteRecords(tx, userId);
  await sendEvent(sampleChanged, { userId }, tx);
  return true;
}
