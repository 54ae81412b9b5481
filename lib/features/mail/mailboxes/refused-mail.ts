import { DAY_MS } from "@/lib/base/dates";
import { type AppError, isAppError } from "@/lib/base/errors";
import { db } from "@/lib/platform/db";
import type { MailboxMessage, Prisma } from "@/lib/platform/db/generated/client";
import type { MailboxSession } from "./session";

const MAX_TRIES = 3;
/** Each wait is four times the last, so mail that an outage had passed over soon arrives after all. */
const RETRY_MS = { first: 10 * 60_000, longest: 7 * DAY_MS };
const MAX_LABEL_LENGTH = 200;

type MessageRef = Pick<MailboxMessage, "mailboxId" | "remoteId">;

/** Neither a pause nor dead credentials, so other messages may well come. */
export const isFailedDownload = (error: unknown): error is AppError =>
  isAppError(error) && (error.code === "unavailable" || error.code === "invalid");

/** Counts the try, and after the last one passes the message over. */
export async function noteFailedDownload(session: MailboxSession, message: MailboxMessage, error: AppError) {
  const { mailboxId, remoteId } = message;
  const tries = message.tries + 1;
  const data =
    tries < MAX_TRIES
      ? { tries }
      : refusal(message.label ?? (await session.describe(remoteId)), tries, error);
  await db().mailboxMessage.updateMany({ where: { mailboxId, remoteId }, data });
}

/** For a message that a search met and no sync has listed. Syncs try it again like any other. */
export async function passOverMessage(session: MailboxSession, message: MessageRef, error: AppError) {
  const label = await session.describe(message.remoteId);
  await db().mailboxMessage.createMany({
    data: { ...message, isBackfill: false, isCatchUp: true, ...refusal(label, MAX_TRIES, error) },
    skipDuplicates: true,
  });
}

function refusal(label: string, tries: number, error: AppError) {
  const wait = Math.min(RETRY_MS.first * 4 ** (tries - MAX_TRIES), RETRY_MS.longest);
  return {
    state: "refused" as const,
    tries,
    label: storable(label),
    problem: storable(error.message),
    retryAt: new Date(Date.now() + wait),
  };
}

/** A stranger's words, which may be long or hold what PostgreSQL's text cannot. */
export const storable = (text: string): string =>
  Buffer.from(text.replace(/\p{Cc}+/gu, " ").slice(0, MAX_LABEL_LENGTH)).toString();

/** Tells some bad messages in a row from a server that gives none, by asking it for others. */
export async function isOutage(session: MailboxSession, mailboxId: string): Promise<boolean> {
  const first = (where: Prisma.MailboxMessageWhereInput, remoteId: Prisma.SortOrder) =>
    db().mailboxMessage.findFirst({ where: { mailboxId, ...where }, orderBy: { remoteId } });
  const fetched = { state: { in: ["kept" as const, "skipped" as const] } };
  const others = await Promise.all([
    first(fetched, "desc"),
    first(fetched, "asc"),
    first({ state: "queued", tries: 0 }, "asc"),
  ]);
  let hasFailed = false;
  for (const message of others) {
    try {
      if (message && (await session.download(message.remoteId, 1))) return false;
    } catch (error) {
      if (!isFailedDownload(error)) throw error;
      hasFailed = true;
    }
  }
  return hasFailed;
}
