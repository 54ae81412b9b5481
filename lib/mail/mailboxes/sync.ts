import { isPaidModel } from "@/lib/ai/engine";
import { isAdmitted } from "@/lib/auth/allowed";
import { inBatches } from "@/lib/collections";
import { DAY_MS } from "@/lib/dates";
import { db } from "@/lib/db";
import type { Mailbox, MailboxMessage } from "@/lib/db/generated/client";
import { isAppError } from "@/lib/errors";
import { sendEvents } from "@/lib/events";
import { WorkPaused } from "@/lib/events/paused";
import { mailboxSyncRequested } from "@/lib/mail/events";
import { isBadMail, keepIfWanted, OPENING_BYTES } from "@/lib/mail/keep-mail";
import { storeEmail } from "@/lib/mail/store-email";
import { isReconnectNeeded } from "./credentials";
import type { MailboxRef } from "./manage";
import type { MailboxSession } from "./session";
import { withMailbox } from "./with-mailbox";

/** Mail is indexed late, or rescued from spam. Listing it again is cheap, and nothing is downloaded twice. */
const OVERLAP_MS = 7 * DAY_MS;
const QUEUE_BATCH = 500;
/** Short enough that a restart loses little, long enough that an IMAP login is rare. */
const DOWNLOAD_TURN_MS = 20_000;
/** This many failed downloads in a row mean that the server is at fault, not a message. */
const OUTAGE_FAILURES = 3;
const DEFAULT_PAUSE_SECONDS = 60;

export async function requestAllSyncs(): Promise<void> {
  const mailboxes = await db().mailbox.findMany({
    where: { needsReconnect: false },
    select: { id: true, userId: true, user: true },
  });
  await sendEvents(
    mailboxSyncRequested,
    mailboxes.filter(({ user }) => isAdmitted(user)).map(({ id, userId }) => ({ userId, mailboxId: id })),
  );
}

/** Queues the mail that is new since the last sync, or that a backfill asked for. */
export async function queueNewMail(ref: MailboxRef): Promise<void> {
  const mailbox = await findWorking(ref);
  if (!mailbox) return;
  const { id, backfillFrom, createdAt, lastSyncedAt, coveredFrom } = mailbox;
  const startedAt = new Date();
  const newSince = Math.max(createdAt.getTime(), (lastSyncedAt?.getTime() ?? 0) - OVERLAP_MS);
  const since = new Date(Math.min(newSince, backfillFrom?.getTime() ?? newSince));

  await inBackground(mailbox, async (session) => {
    const remoteIds = await session.listCandidates(since);
    const isStopped =
      backfillFrom && (await findWorking(ref))?.backfillFrom?.getTime() !== backfillFrom.getTime();
    if (isStopped) return;
    for (const batch of inBatches(remoteIds, QUEUE_BATCH)) {
      const data = batch.map((remoteId) => ({ mailboxId: id, remoteId, isBackfill: backfillFrom !== null }));
      await db().mailboxMessage.createMany({ data, skipDuplicates: true });
    }
    await db().mailbox.updateMany({
      where: { id, backfillFrom },
      data: {
        backfillFrom: null,
        lastSyncedAt: startedAt,
        problem: null,
        coveredFrom: since < coveredFrom ? since : coveredFrom,
      },
    });
  });
}

/** Works on the queue for one turn, newest mail first. False once there is nothing left to do. */
export async function downloadQueuedMail(ref: MailboxRef): Promise<boolean> {
  const mailbox = await findWorking(ref);
  if (!mailbox) return false;
  const queued = await db().mailboxMessage.findMany({
    where: { mailboxId: mailbox.id, state: "queued" },
    orderBy: [{ isBackfill: "asc" }, { remoteId: "desc" }],
    take: QUEUE_BATCH,
  });
  if (queued.length === 0) return false;

  const deadline = Date.now() + DOWNLOAD_TURN_MS;
  await inBackground(mailbox, async (session) => {
    let failuresInARow = 0;
    for (const [index, message] of queued.entries()) {
      const isKept = await download(mailbox, session, message).catch((error: unknown) => {
        // A message that the server cannot give stays queued, and must not hold up those behind it.
        const mayPassOver = isAppError(error) && error.code === "unavailable" && index < queued.length - 1;
        if (!mayPassOver || ++failuresInARow === OUTAGE_FAILURES) throw error;
        return null;
      });
      if (isKept === null) continue;
      failuresInARow = 0;
      const state = isKept ? "kept" : "skipped";
      const { count } = await db().mailboxMessage.updateMany({
        where: { mailboxId: mailbox.id, remoteId: message.remoteId },
        data: { state },
      });
      // The row is gone when the user has stopped the backfill or disconnected.
      if (count === 0 || Date.now() > deadline) return;
    }
  });
  return true;
}

export async function noteSyncProblem({ userId, mailboxId }: MailboxRef, problem: string): Promise<void> {
  await db().mailbox.updateMany({
    where: { id: mailboxId, userId, needsReconnect: false },
    data: { problem },
  });
}

function findWorking({ userId, mailboxId }: MailboxRef): Promise<Mailbox | null> {
  return db().mailbox.findFirst({ where: { id: mailboxId, userId, needsReconnect: false } });
}

async function inBackground(
  mailbox: Mailbox,
  work: (session: MailboxSession) => Promise<void>,
): Promise<void> {
  try {
    await withMailbox(mailbox, { isBackground: true }, work);
  } catch (error) {
    // The mailbox now shows "Reconnect", and reconnecting syncs it. A failed task beside that would be noise.
    if (isReconnectNeeded(error)) return;
    if (!isAppError(error) || error.code !== "rate_limited") throw error;
    const seconds = error.retryAfterSeconds ?? DEFAULT_PAUSE_SECONDS;
    await noteSyncProblem({ userId: mailbox.userId, mailboxId: mailbox.id }, error.message);
    throw new WorkPaused(error.message, new Date(Date.now() + seconds * 1000));
  }
}

async function download(
  mailbox: Mailbox,
  session: MailboxSession,
  message: MailboxMessage,
): Promise<boolean> {
  const opening = await session.download(message.remoteId, OPENING_BYTES);
  if (!opening) return false;
  const isCutShort = opening.length === OPENING_BYTES;
  try {
    const stored = await keepIfWanted({
      userId: mailbox.userId,
      source: mailbox.kind,
      opening,
      whole: async () => (isCutShort && (await session.download(message.remoteId))) || opening,
      hold: message.isBackfill && isPaidModel(),
    });
    return stored !== null;
  } catch (error) {
    if (!isBadMail(error)) throw error;
    // It may be a receipt, and nobody is watching. It is listed among the mail that failed, with its reason.
    await storeEmail({
      userId: mailbox.userId,
      source: mailbox.kind,
      raw: opening.subarray(0, OPENING_BYTES),
      fate: "failed",
      fateReason: error.message,
    });
    return true;
  }
}
