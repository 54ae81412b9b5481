import { setTimeout } from "node:timers/promises";
import { isAppError } from "@/lib/base/errors";
import { type DocumentRef, documentReceived, listArrivals, nextWaitingMail } from "@/lib/features/documents";
import { hasModel } from "@/lib/platform/ai/engine";
import { transaction } from "@/lib/platform/db";
import { sendEvent, sendEvents } from "@/lib/platform/jobs";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { mayPass, storeFailedTask } from "@/lib/platform/jobs/failure";
import { isWorkPaused } from "@/lib/platform/jobs/paused";
import { startTurn } from "@/lib/platform/jobs/turn";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { log } from "@/lib/platform/log";
import { markUnreadable, readDocument } from "./read-document";

/** A turn ends at either. Its memories are then formed, and other users have their turn. */
export const TURN = { mails: 50, ms: 20_000 };
/** How many mails are picked at once. One that arrives meanwhile waits for no more than these. */
const PICK = 8;
const MODEL_CALLS_AT_ONCE = 4;
/** This many failures in a row mean that the model or the database is at fault, not a mail. */
const OUTAGE_FAILURES = 4;
/** Files and webhooks that come this thickly are one import, whose next mail is worth waiting for. */
const STREAM = { mails: 10, gapMs: 500 };
const LOOK_AGAIN_MS = 100;

/** Reads the user's waiting mail for one turn, and asks for another if some is left. Safe to run again. */
export async function readWaitingMail(userId: string): Promise<void> {
  const moreWaits = await deferEvents(userId, () => takeTurn(userId));
  if (moreWaits) await sendEvent(documentReceived, { userId });
}

async function takeTurn(userId: string): Promise<boolean> {
  const hasTime = startTurn(TURN.ms);
  const slots = hasModel() ? MODEL_CALLS_AT_ONCE : 1;
  const reading = new Set<Promise<void>>();
  const started: string[] = [];
  const picked: string[] = [];
  const stops: unknown[] = [];
  const turnedAway: DocumentRef[] = [];
  let failuresInARow = 0;

  async function read(ref: DocumentRef): Promise<void> {
    try {
      await readDocument(ref);
      failuresInARow = 0;
    } catch (error) {
      if (isWorkPaused(error)) throw error;
      log.warn({ err: error, documentId: ref.documentId }, "a mail could not be read");
      if (isAppError(error) && error.retryAfterSeconds) turnedAway.push(ref);
      else await setAside(ref, error);
      if (mayPass(error) && ++failuresInARow >= OUTAGE_FAILURES) throw error;
    }
  }

  try {
    while (stops.length === 0 && started.length < TURN.mails && hasTime()) {
      if (picked.length === 0) picked.push(...(await nextWaitingMail(userId, PICK, started)));
      const documentId = picked.shift();
      if (!documentId) {
        if (reading.size === 0 && !(await isMailStreamingIn(userId))) break;
        await Promise.race([...reading, setTimeout(LOOK_AGAIN_MS)]);
        continue;
      }
      started.push(documentId);
      const done: Promise<void> = read({ userId, documentId })
        .catch((error: unknown) => void stops.push(error))
        .finally(() => reading.delete(done));
      reading.add(done);
      if (reading.size >= slots) await Promise.race(reading);
      await yieldToRequests();
    }
  } finally {
    await Promise.all(reading);
  }
  // In an outage they stay in the batch, but for one: should they be the cause, the batch still gets past them.
  await sendEvents(documentReceived, stops.length > 0 ? turnedAway.slice(0, 1) : turnedAway);
  if (stops.length > 0) throw stops[0];
  return (await nextWaitingMail(userId, 1, [])).length > 0;
}

/** Gives a mail that failed a task of its own, so that it is tried again, or shown as failed, alone. */
async function setAside(ref: DocumentRef, err: unknown): Promise<void> {
  if (!isAppError(err) || mayPass(err)) return sendEvent(documentReceived, ref);
  await transaction(async (tx) => {
    await markUnreadable(ref, err.message, tx);
    await storeFailedTask(documentReceived, ref, err.message, tx);
  });
}

async function isMailStreamingIn(userId: string): Promise<boolean> {
  const latest = await listArrivals(userId, STREAM.mails);
  // A mailbox or an mbox defers its event instead.
  const ages = latest
    .filter(({ source }) => !["gmail", "imap", "mbox"].includes(source))
    .map(({ receivedAt }) => Math.abs(Date.now() - receivedAt.getTime()));
  return (
    ages.length === STREAM.mails &&
    Math.min(...ages) < STREAM.gapMs &&
    Math.max(...ages) < STREAM.mails * STREAM.gapMs
  );
}
