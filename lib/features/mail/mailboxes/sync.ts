import {
  ifWanted,
  isBadMail,
  OPENING_BYTES,
  type StoredDocument,
  storeDocument,
} from "@/lib/features/documents";
import { isPaidModel } from "@/lib/platform/ai/engine";
import { isAdmitted } from "@/lib/platform/auth/allowed";
import { pauseUnlessRoom } from "@/lib/platform/data-folder/free-space";
import { db } from "@/lib/platform/db";
import type { Mailbox, MailboxMessage } from "@/lib/platform/db/generated/client";
import { sendEvents } from "@/lib/platform/jobs";
import { WorkPaused } from "@/lib/platform/jobs/paused";
import { MailboxOwner } from "@/lib/readers/document/mailbox-owner";
import { mailboxSyncRequested } from "../events";
import { finishBackfillIfDone } from "./coverage";
import { isReconnectNeeded } from "./credentials";
import { isPauseNeeded, isRequestRefused, pauseNeeded, requestRefused } from "./failures";
import { listMail } from "./list-mail";
import type { MailboxRef } from "./manage";
import { isFailedDownload, isOutage, noteFailedDownload, storable } from "./refused-mail";
import type { MailboxSession } from "./session";
import { withMailbox } from "./with-mailbox";

const QUEUE_BATCH = 500;
/** Short enough that a restart loses little, long enough that an IMAP login is rare. */
const DOWNLOAD_TURN_MS = 20_000;
/** After this many failed downloads in a row, the server may be at fault and not the messages. */
const SUSPECT_FAILURES = 3;
const OUTAGE_PAUSE_SECONDS = 300;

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
  await inBackground(mailbox, (session) => listMail(mailbox, session));
  await finishBackfillIfDone(mailbox.id);
}

/** Works on the queue for one turn, newest mail first. False once there is nothing left to do. */
export async function downloadQueuedMail(ref: MailboxRef): Promise<boolean> {
  const mailbox = await findWorking(ref);
  if (!mailbox) return false;
  const queued = await db().mailboxMessage.findMany({
    where: {
      mailboxId: mailbox.id,
      OR: [{ state: "queued" }, { state: "refused", retryAt: { lte: new Date() } }],
    },
    // What has failed goes behind what has not, and what was passed over goes last.
    orderBy: [
      { state: "asc" },
      { isBackfill: "asc" },
      { isCatchUp: "asc" },
      { tries: "asc" },
      { remoteId: "desc" },
    ],
    take: QUEUE_BATCH,
  });
  if (queued.length === 0) return false;
  await inBackground(mailbox, (session) => downloadForOneTurn(mailbox, session, queued));
  await finishBackfillIfDone(mailbox.id);
  return true;
}

async function downloadForOneTurn(mailbox: Mailbox, session: MailboxSession, queued: MailboxMessage[]) {
  const deadline = Date.now() + DOWNLOAD_TURN_MS;
  let failuresInARow = 0;
  for (const message of queued) {
    pauseUnlessRoom();
    const outcome = await download(mailbox, session, message).catch((error: unknown) =>
      isRequestRefused(error) ? error : Promise.reject(error),
    );
    if (outcome instanceof Error) {
      await noteFailedDownload(session, message, outcome);
      if (++failuresInARow < SUSPECT_FAILURES) continue;
      if (await isOutage(session, mailbox.id)) {
        throw pauseNeeded(storable(outcome.message), { seconds: OUTAGE_PAUSE_SECONDS, cause: outcome });
      }
    } else {
      const { count } = await db().mailboxMessage.updateMany({
        where: { mailboxId: mailbox.id, remoteId: message.remoteId },
        data: {
          state: outcome ? "kept" : "skipped",
          emailId: outcome?.id,
          label: null,
          problem: null,
          retryAt: null,
        },
      });
      // The row is gone when the user has stopped the backfill or disconnected.
      if (count === 0) return;
    }
    failuresInARow = 0;
    if (Date.now() > deadline) return;
  }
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
  pauseUnlessRoom();
  try {
    await withMailbox(mailbox, { isBackground: true }, work);
  } catch (error) {
    // The mailbox now shows "Reconnect", and reconnecting syncs it. A failed task beside that would be noise.
    if (isReconnectNeeded(error)) return;
    if (!isPauseNeeded(error)) throw error;
    throw new WorkPaused(error.message, new Date(Date.now() + (error.retryAfterSeconds ?? 0) * 1000));
  }
}

/** Null when the message is gone, or not worth keeping. */
async function download(
  mailbox: Mailbox,
  session: MailboxSession,
  message: MailboxMessage,
): Promise<StoredDocument | null> {
  // Only what the server fails counts against the message, and never a failure to store it.
  const fromServer = (maxBytes?: number) =>
    session.download(message.remoteId, maxBytes).catch((error: unknown) => {
      throw isFailedDownload(error) ? requestRefused(error.message, error) : error;
    });
  const opening = await fromServer(OPENING_BYTES);
  if (!opening) return null;
  const isCutShort = opening.length === OPENING_BYTES;
  try {
    const wanted = await ifWanted({
      source: mailbox.kind,
      opening,
      whole: async () => (isCutShort && (await fromServer())) || opening,
      hold: (message.isBackfill || message.isCatchUp) && isPaidModel(),
      isSent: (mail) => new MailboxOwner([mailbox.address]).sentToOthers(mail),
    });
    return wanted && (await storeDocument({ ...wanted, userId: mailbox.userId }));
  } catch (error) {
    if (!isBadMail(error)) throw error;
    // It may be a receipt, and nobody is watching. It is listed among the mail that failed, with its reason.
    return storeDocument({
      userId: mailbox.userId,
      source: mailbox.kind,
      raw: opening.subarray(0, OPENING_BYTES),
      status: "failed",
      statusReason: error.message,
    });
  }
}
