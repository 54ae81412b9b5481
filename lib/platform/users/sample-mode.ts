// An account holds the sample or the user's own records, never both. Whatever stores a record enforces
// that through this module, which is why it sits below the features and apart from lib/sample.

import { sampleChanged } from "./sample-events";
import { db, lockUser, type Tx } from "@/lib/platform/db";
import type { SampleStatus } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";

/** Begins the product key of the sample's own checkout decisions. The user's may lie beside them. */
export const SAMPLE_KEY_PREFIX = "sample-";

const HOLDS_RECORDS: SampleStatus[] = ["loading", "ready"];
const INTAKE_LOCK = "intake";
/** The features' locks, in the order in which any transaction may take them. */
const RECORD_LOCKS = ["bank", "orders", "reconcile", "cards"];

/** Whether the account's records are the sample's. */
export async function hasSample(userId: string, tx: Tx = db()): Promise<boolean> {
  return (await tx.sample.count({ where: { userId, status: { in: HOLDS_RECORDS } } })) > 0;
}

/** Whether any figure may be the sample's. Its lines in the notes outlast its records by one job. */
export async function hasSampleFigures(userId: string): Promise<boolean> {
  return (await db().sample.count({ where: { userId, status: { not: "removed" } } })) > 0;
}

/** Held by each transaction that stores the user's own data. They do not wait for each other. */
export async function beginIntake(tx: Tx, userId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock_shared(hashtext(${userId}), hashtext(${INTAKE_LOCK}))`;
}

/** Waits for what is being stored, and lets nothing more in until `tx` ends. */
export const blockIntake = (tx: Tx, userId: string): Promise<void> => lockUser(tx, userId, INTAKE_LOCK);

export async function lockRecords(tx: Tx, userId: string): Promise<void> {
  for (const name of RECORD_LOCKS) await lockUser(tx, userId, name);
}

async function deleteRecords(tx: Tx, userId: string): Promise<void> {
  const where = { userId };
  await lockRecords(tx, userId);
  await lockUser(tx, userId, "recall");
  await tx.memory.deleteMany({ where });
  await tx.bankAccount.deleteMany({ where });
  await tx.document.deleteMany({ where });
  await tx.merchantRule.deleteMany({ where });
  await tx.wording.deleteMany({ where });
  await tx.membership.deleteMany({ where });
  await tx.scan.deleteMany({ where });
  await tx.cachedMail.deleteMany({ where });
  await tx.chunk.deleteMany({ where: { userId, kind: "purchase" } });
  await tx.decision.deleteMany({ where: { userId, productKey: { startsWith: SAMPLE_KEY_PREFIX } } });
  // A new run number stops a reconciling that is under way from writing.
  await tx.ledger.updateMany({
    where,
    data: { staleFrom: null, staleUntil: null, runs: { increment: 1 }, version: { increment: 1 } },
  });
}

/**
 * Deletes the sample's records, if there are any, and queues the job that cleans the notes. Call it first,
 * before any other lock, in the transaction that stores the user's own data: a refusal then removes nothing.
 */
export async function removeSample(tx: Tx, userId: string, { isReplaced = true } = {}): Promise<boolean> {
  await beginIntake(tx, userId);
  const { count } = await tx.sample.updateMany({
    where: { userId, status: { in: HOLDS_RECORDS } },
    data: { status: "removing", isReplaced },
  });
  if (count === 0) return false;
  await deleteRecords(tx, userId);
  await sendEvent(sampleChanged, { userId }, tx);
  return true;
}
