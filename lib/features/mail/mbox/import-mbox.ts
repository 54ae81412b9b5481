import { createHash } from "node:crypto";
import { MEGABYTE } from "@/lib/base/bytes";
import { DAY_MS } from "@/lib/base/dates";
import { isBadMail, keepIfWanted, releaseIfFew } from "@/lib/features/documents";
import { isPaidModel } from "@/lib/platform/ai/engine";
import { db } from "@/lib/platform/db";
import { withEagerCollection } from "@/lib/platform/http/eager-collection";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import type { MailboxOwner } from "@/lib/readers/document/mailbox-owner";
import type { MailMessage } from "@/lib/readers/document/message";
import type { MboxSummary } from "../contract";
import { mailboxOwnerOf } from "../owner";
import { type FiledMail, withLookAhead } from "./filed-mail";

const BATCH = { messages: 200, bytes: 2 * MEGABYTE };
const PROBLEMS_LISTED = 20;
const RESUMABLE_DAYS = 30;

interface Import {
  userId: string;
  owner: MailboxOwner;
  hold: boolean;
  heldIds: string[];
  summary: MboxSummary;
}

/**
 * Keeps the receipts and loyalty mail among the messages of an mbox or an archive. Each finished batch is remembered
 * by its content, so sending the file again, under any name, costs only the hashing of what is done.
 */
export async function importMbox(
  userId: string,
  mail: AsyncIterable<FiledMail>,
  { keepsHeld = false } = {},
): Promise<MboxSummary> {
  const summary = {
    messages: 0,
    kept: 0,
    duplicates: 0,
    skipped: 0,
    sent: 0,
    unreadable: 0,
    held: 0,
    problems: [],
  };
  const owner = await mailboxOwnerOf(userId);
  const run: Import = { userId, owner, hold: isPaidModel(), heldIds: [], summary };
  await withEagerCollection(async () => {
    for await (const batch of batchesOf(withLookAhead(mail, owner)))
      await deferEvents(userId, () => importBatch(run, batch));
  });

  // Only at its end is an import known to be small.
  const { heldIds } = run;
  const released = keepsHeld || heldIds.length === 0 ? 0 : await releaseIfFew(userId, heldIds);
  return { ...summary, held: heldIds.length - released };
}

export async function pruneMboxBatches(): Promise<void> {
  const before = new Date(Date.now() - RESUMABLE_DAYS * DAY_MS);
  await db().mboxBatch.deleteMany({ where: { createdAt: { lt: before } } });
}

async function* batchesOf(messages: AsyncIterable<FiledMail>): AsyncGenerator<FiledMail[]> {
  const batch: FiledMail[] = [];
  let bytes = 0;
  for await (const message of messages) {
    batch.push(message);
    bytes += message.raw.length;
    if (batch.length < BATCH.messages && bytes < BATCH.bytes) continue;
    yield batch.splice(0);
    bytes = 0;
  }
  if (batch.length > 0) yield batch;
}

async function importBatch(run: Import, batch: FiledMail[]): Promise<void> {
  const { userId, summary } = run;
  const digest = batch.reduce((hash, { raw }) => hash.update(raw), createHash("sha256")).digest("hex");
  const finished = await db().mboxBatch.findUnique({ where: { userId_digest: { userId, digest } } });
  if (finished) {
    summary.messages += batch.length;
    summary.duplicates += finished.kept;
    summary.skipped += batch.length - finished.kept;
    return;
  }
  const before = { ...summary };
  for (const mail of batch) {
    summary.messages += 1;
    summary[await importMessage(run, mail)] += 1;
    await yieldToRequests();
  }
  // A batch with an unreadable message is gone through again, so that the reason is given again.
  if (summary.unreadable > before.unreadable) return;
  const kept = batch.length - (summary.skipped - before.skipped);
  await db().mboxBatch.createMany({ data: { userId, digest, kept }, skipDuplicates: true });
}

async function importMessage(
  { userId, owner, hold, heldIds, summary }: Import,
  { raw, label, folders }: FiledMail,
) {
  const isSent = (message: MailMessage) => {
    owner.learnFrom(message, folders);
    return owner.sentToOthers(message);
  };
  try {
    const stored = await keepIfWanted({
      userId,
      source: "mbox",
      opening: raw,
      whole: () => raw,
      hold,
      isSent,
    });
    if (stored?.isSent) summary.sent += 1;
    if (!stored || stored.isSent) return "skipped";
    if (stored.isHeld) heldIds.push(stored.id);
    return stored.isNew ? "kept" : "duplicates";
  } catch (error) {
    if (!isBadMail(error)) throw error;
    if (summary.problems.length < PROBLEMS_LISTED) summary.problems.push(`${label}: ${error.message}`);
    return "unreadable";
  }
}
