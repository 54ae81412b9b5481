import { setTimeout } from "node:timers/promises";
import { isAppError } from "@/lib/base/errors";
import {
  countDocuments,
  type DocumentRef,
  documentReceived,
  hasWaitingMail,
  listArrivals,
  markUnreadable,
  nextWaitingMail,
} from "@/lib/features/documents";
import { hasModel } from "@/lib/platform/ai/engine";
import { transaction } from "@/lib/platform/db";
import type { Document } from "@/lib/platform/db/generated/client";
import { sendEvent, sendEvents } from "@/lib/platform/jobs";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { mayPass, storeFailedTask } from "@/lib/platform/jobs/failure";
import { isWorkPaused } from "@/lib/platform/jobs/paused";
import { startTurn } from "@/lib/platform/jobs/turn";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { log } from "@/lib/platform/log";
import { type ReadDocument, type ReadSettings, readSettingsOf, readStored, saveRead } from "./read-document";

/**
 * A turn ends at either. Its memories are then formed, and other users have their turn. Forming takes longer as the
 * history grows, so a turn may also read as many mails as were read before it.
 */
export const TURN = { mails: 50, ms: 20_000 };
/** How many mails are picked at once, and read side by side. One that arrives meanwhile waits for no more than a pick. */
const PACE = { builtIn: { pick: 50, slots: 1 }, model: { pick: 8, slots: 4 } };
/** Readings are saved together, unless they were paid for or are this slow in coming, as photos' are. */
const SAVE_EVERY_MS = 1000;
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

/** Reads mails and saves them in sets. One that fails is set aside, and does not take the others with it. */
class Reader {
  /** Taken up, and perhaps still marked as waiting. */
  readonly taken = new Set<string>();
  readonly turnedAway: DocumentRef[] = [];
  private readonly unsaved: ReadDocument[] = [];
  private savedAt = Date.now();
  private failuresInARow = 0;

  constructor(private readonly userId: string) {}

  async read(document: Document, settings: ReadSettings): Promise<void> {
    this.taken.add(document.id);
    try {
      this.unsaved.push(await readStored(document, settings));
    } catch (error) {
      await this.save();
      return this.fail(document.id, error);
    }
    if (hasModel() || Date.now() - this.savedAt > SAVE_EVERY_MS) await this.save();
  }

  async save(batch = this.unsaved.splice(0)): Promise<void> {
    const [first] = batch;
    if (!first) return;
    try {
      await saveRead(this.userId, batch);
    } catch (error) {
      if (batch.length === 1) return this.fail(first.outcome.id, error);
      for (const one of batch) await this.save([one]);
      return;
    }
    for (const { outcome } of batch) this.taken.delete(outcome.id);
    this.savedAt = Date.now();
    this.failuresInARow = 0;
  }

  private async fail(documentId: string, error: unknown): Promise<void> {
    if (isWorkPaused(error)) throw error;
    const ref = { userId: this.userId, documentId };
    log.warn({ err: error, documentId }, "a mail could not be read");
    if (isAppError(error) && error.retryAfterSeconds) this.turnedAway.push(ref);
    else await setAside(ref, error);
    if (mayPass(error) && ++this.failuresInARow >= OUTAGE_FAILURES) throw error;
  }
}

async function takeTurn(userId: string): Promise<boolean> {
  const hasTime = startTurn(TURN.ms);
  const { pick, slots } = hasModel() ? PACE.model : PACE.builtIn;
  const reader = new Reader(userId);
  const reading = new Set<Promise<void>>();
  const stops: unknown[] = [];
  const stop = (error: unknown) => void stops.push(error);
  const mayGoOn = () => stops.length === 0 && hasTime();
  let [started, most] = [0, TURN.mails];

  try {
    while (mayGoOn() && started < most) {
      const picked = await nextWaitingMail(userId, Math.min(pick, most - started), [...reader.taken]);
      if (picked.length === 0) {
        if (reading.size === 0 && !(await isMailStreamingIn(userId))) break;
        await Promise.race([...reading, setTimeout(LOOK_AGAIN_MS)]);
        continue;
      }
      const settings = await readSettingsOf(userId);
      for (const document of picked) {
        if (!mayGoOn()) break;
        started += 1;
        const done: Promise<void> = reader
          .read(document, settings)
          .catch(stop)
          .finally(() => reading.delete(done));
        reading.add(done);
        if (reading.size >= slots) await Promise.race(reading);
        await yieldToRequests();
      }
      await reader.save().catch(stop);
      if (started === TURN.mails)
        most = Math.max(most, (await countDocuments(userId, { status: "read" })) - started);
    }
  } finally {
    await Promise.all(reading);
  }
  // In an outage they stay in the batch, but for one: should they be the cause, the batch still gets past them.
  await sendEvents(documentReceived, reader.turnedAway.slice(0, stops.length > 0 ? 1 : undefined));
  if (stops.length > 0) throw stops[0];
  return hasWaitingMail(userId);
}

/** Gives a mail that failed a task of its own, so that it is tried again, or shown as failed, alone. */
async function setAside(ref: DocumentRef, err: unknown): Promise<void> {
  if (!isAppError(err) || mayPass(err)) return sendEvent(documentReceived, ref);
  await transaction(ref.userId, async (tx) => {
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
