import { createHash } from "node:crypto";
import { MEGABYTE } from "@/lib/base/bytes";
import { DAY_MS } from "@/lib/base/dates";
import { ifWanted, isBadMail, releaseIfFew, storeDocuments, type WantedMail } from "@/lib/features/documents";
import { isPaidModel } from "@/lib/platform/ai/engine";
import { db } from "@/lib/platform/db";
import { withEagerCollection } from "@/lib/platform/eager-collection";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import type { MailboxOwner } from "@/lib/readers/document/mailbox-owner";
import type { MailMessage } from "@/lib/readers/document/message";
import type { MboxSummary } from "../contract";
import { mailboxOwnerOf } from "../owner";
import { type FiledMail, withLookAhead } from "./filed-mail";

const BATCH = { messages: 200, bytes: 2 * MEGABYTE };
/** What was stored is handed over for reading soon at first, and then less often, since each time has a cost. */
const HAND_OVER_MS = { first: 1000, longest: 20_000 };
const PROBLEMS_LISTED = 20;
const RESUMABLE_DAYS = 30;

/** A finished batch. Its mail is given by id, and the summary is of all so far. */
export interface MboxProgress {
  summary: MboxSummary;
  added: string[];
  known: string[];
}

interface Options {
  keepsHeld?: boolean;
  onBatch?: (progress: MboxProgress) => Promise<void>;
}

interface Import extends Pick<Options, "onBatch"> {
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
  { keepsHeld = false, onBatch }: Options = {},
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
  const run: Import = { userId, owner, hold: isPaidModel(), heldIds: [], summary, onBatch };
  const batches = batchesOf(withLookAhead(mail, owner));
  try {
    await withEagerCollection(async () => {
      let ms = HAND_OVER_MS.first;
      while (await deferEvents(userId, () => importFor(ms, run, batches)))
        ms = Math.min(2 * ms, HAND_OVER_MS.longest);
    });
  } finally {
    await batches.return(undefined);
  }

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

/** False once the last batch is done. */
async function importFor(ms: number, run: Import, batches: AsyncGenerator<FiledMail[]>): Promise<boolean> {
  for (const end = Date.now() + ms; Date.now() < end; ) {
    const { done, value } = await batches.next();
    if (done) return false;
    await importBatch(run, value);
  }
  return true;
}

async function importBatch(run: Import, batch: FiledMail[]): Promise<void> {
  const { userId, summary } = run;
  const digest = batch.reduce((hash, { raw }) => hash.update(raw), createHash("sha256")).digest("hex");
  const finished = await db().mboxBatch.findUnique({ where: { userId_digest: { userId, digest } } });
  if (finished) {
    summary.messages += batch.length;
    summary.duplicates += finished.kept;
    summary.skipped += batch.length - finished.kept;
    return run.onBatch?.({ summary, added: [], known: finished.documentIds });
  }
  const before = { ...summary };
  const wanted: WantedMail[] = [];
  for (const mail of batch) {
    summary.messages += 1;
    const judged = await judge(run, mail);
    if (typeof judged === "string") summary[judged] += 1;
    else wanted.push(judged);
    await yieldToRequests();
  }
  const [added, known]: [string[], string[]] = [[], []];
  for (const [index, { id, isNew }] of (await storeDocuments(userId, wanted)).entries()) {
    const { isSent, status } = wanted[index] ?? {};
    (isNew ? added : known).push(id);
    if (isSent) summary.sent += 1;
    if (isNew && status === "held") run.heldIds.push(id);
    summary[isSent ? "skipped" : isNew ? "kept" : "duplicates"] += 1;
  }
  await run.onBatch?.({ summary, added, known });
  // A batch with an unreadable message is gone through again, so that the reason is given again.
  if (summary.unreadable > before.unreadable) return;
  const kept = batch.length - (summary.skipped - before.skipped);
  const documentIds = [...added, ...known];
  await db().mboxBatch.createMany({ data: { userId, digest, kept, documentIds }, skipDuplicates: true });
}

async function judge({ owner, hold, summary }: Import, { raw, label, folders }: FiledMail) {
  const isSent = (message: MailMessage) => {
    owner.learnFrom(message, folders);
    return owner.sentToOthers(message);
  };
  try {
    return (await ifWanted({ source: "mbox", opening: raw, whole: () => raw, hold, isSent })) ?? "skipped";
  } catch (error) {
    if (!isBadMail(error)) throw error;
    if (summary.problems.length < PROBLEMS_LISTED) summary.problems.push(`${label}: ${error.message}`);
    return "unreadable";
  }
}
