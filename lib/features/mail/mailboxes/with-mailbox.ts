import { countOf } from "@/lib/base/counts";
import type { AppError } from "@/lib/base/errors";
import { db } from "@/lib/platform/db";
import type { Mailbox } from "@/lib/platform/db/generated/client";
import { imapAccountSchema } from "../contract";
import { openGmail } from "../gmail/session";
import { openImap } from "../imap/session";
import { isReconnectNeeded, requireCredentials } from "./credentials";
import { isPauseNeeded, pauseNeeded } from "./failures";
import type { MailboxSession, SessionOptions } from "./session";

/** Opens the mailbox for `work`. Dead credentials and pauses are noted on it, whoever runs into them. */
export async function withMailbox<Result>(
  mailbox: Mailbox,
  options: SessionOptions,
  work: (session: MailboxSession) => Promise<Result>,
): Promise<Result> {
  const pause = pauseInForce(mailbox, options);
  if (pause) throw worded(pause, options);

  let session: MailboxSession | undefined;
  try {
    session =
      mailbox.kind === "gmail"
        ? openGmail(mailbox, options)
        : await openImap(requireCredentials(mailbox.credentials, imapAccountSchema), options);
    return await work(session);
  } catch (error) {
    if (isReconnectNeeded(error)) {
      await db().mailbox.updateMany({
        // The user may have reconnected while this session was using the old credentials.
        where: { id: mailbox.id, credentials: mailbox.credentials },
        data: { needsReconnect: true, problem: error.message },
      });
    }
    if (!isPauseNeeded(error)) throw error;
    await notePause(mailbox, error, options);
    throw worded(error, options);
  } finally {
    await session?.close();
  }
}

function pauseInForce({ pausedUntil, isPauseStated, problem }: Mailbox, { isBackground }: SessionOptions) {
  const seconds = ((pausedUntil?.getTime() ?? 0) - Date.now()) / 1000;
  if (seconds <= 0 || !(isPauseStated || isBackground)) return null;
  return pauseNeeded(problem ?? "The mail server asked Keepsake to wait.", { seconds });
}

async function notePause({ id }: Mailbox, error: AppError, { isBackground }: SessionOptions) {
  const isPauseStated = error.details?.isStated === true;
  // What a scan merely guesses is no reason to stop the syncs.
  if (!isPauseStated && !isBackground) return;
  const pausedUntil = new Date(Date.now() + (error.retryAfterSeconds ?? 0) * 1000);
  await db().mailbox.updateMany({
    where: { id, needsReconnect: false, OR: [{ pausedUntil: null }, { pausedUntil: { lt: pausedUntil } }] },
    data: { pausedUntil, isPauseStated, problem: error.message },
  });
}

/** Background work goes on by itself. Someone who is waiting has to be told when to come back. */
function worded(pause: AppError, { isBackground }: SessionOptions): AppError {
  if (isBackground) return pause;
  const seconds = pause.retryAfterSeconds ?? 1;
  const wait = countOf(Math.ceil(seconds / 60), "minute");
  return pauseNeeded(`${pause.message} Try again in ${wait}.`, { seconds, cause: pause });
}
