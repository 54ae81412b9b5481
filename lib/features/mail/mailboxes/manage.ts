import { DAY_MS } from "@/lib/base/dates";
import { AppError, notFound } from "@/lib/base/errors";
import { earliest } from "@/lib/base/instants";
import { db, transaction } from "@/lib/platform/db";
import type { Mailbox, MailboxKind } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { removeSample } from "@/lib/platform/users/sample-mode";
import type { ImapServer } from "../contract";
import { mailboxDisconnected, mailboxSyncRequested } from "../events";
import { gmailTokensSchema, revokeTokens } from "../gmail/oauth";
import { abandonBackfill, resetBackfillProgress } from "./coverage";
import { sealCredentials, unsealCredentials } from "./credentials";

export interface MailboxRef {
  userId: string;
  mailboxId: string;
}

interface NewMailbox {
  userId: string;
  kind: MailboxKind;
  address: string;
  credentials: object;
  server?: ImapServer;
  backfillMonths: number;
}

const MAX_MAILBOXES = 10;
const MONTH_MS = 30.5 * DAY_MS;
const NOT_PAUSED = { pausedUntil: null, isPauseStated: false };

async function getMailbox({ userId, mailboxId }: MailboxRef): Promise<Mailbox> {
  const mailbox = await db().mailbox.findFirst({ where: { id: mailboxId, userId } });
  if (!mailbox) throw notFound("mailbox");
  return mailbox;
}

/** Adds a mailbox, or gives new credentials to one that is already there, and starts its sync. */
export async function saveMailbox(mailbox: NewMailbox) {
  const { userId, kind, address, credentials, server, backfillMonths } = mailbox;
  if ((await db().mailbox.count({ where: { userId, NOT: { kind, address } } })) >= MAX_MAILBOXES) {
    throw new AppError("conflict", `You can connect ${MAX_MAILBOXES} mailboxes. Disconnect one first.`);
  }
  const working = {
    credentials: sealCredentials(credentials),
    server,
    needsReconnect: false,
    problem: null,
    ...NOT_PAUSED,
  };
  const { id } = await transaction(userId, async (tx) => {
    await removeSample(tx, userId);
    return tx.mailbox.upsert({
      where: { userId_kind_address: { userId, kind, address } },
      create: { userId, kind, address, isTrashRead: true, ...working },
      update: working,
    });
  });
  await requestSync({ userId, mailboxId: id }, backfillMonths);
  return { id };
}

/** Looks for new mail now, for what was refused before, and for the mail of the past `backfillMonths`. */
export async function requestSync(ref: MailboxRef, backfillMonths: number): Promise<void> {
  const { id, needsReconnect, backfillFrom: running } = await getMailbox(ref);
  if (needsReconnect) throw new AppError("conflict", "Reconnect this mailbox first.");
  await transaction(ref.userId, async (tx) => {
    await tx.mailbox.updateMany({ where: { id, isPauseStated: false }, data: NOT_PAUSED });
    await tx.mailboxMessage.updateMany({
      where: { mailboxId: id, state: "refused" },
      data: { retryAt: new Date() },
    });
    if (backfillMonths > 0) {
      const asked = new Date(Date.now() - backfillMonths * MONTH_MS);
      const backfillFrom = earliest(asked, running ?? asked);
      await tx.mailbox.update({ where: { id }, data: { backfillFrom, isBackfillListed: false } });
      await resetBackfillProgress(tx, id);
    }
    await sendEvent(mailboxSyncRequested, ref, tx);
  });
}

export async function stopBackfill(ref: MailboxRef): Promise<void> {
  const { id } = await getMailbox(ref);
  await transaction(ref.userId, (tx) => abandonBackfill(tx, id));
}

/** Mail that was kept stays. `revoked` is false when Google could not be told. */
export async function disconnectMailbox(ref: MailboxRef): Promise<{ revoked: boolean }> {
  const { id, kind, credentials } = await getMailbox(ref);
  const tokens = kind === "gmail" ? unsealCredentials(credentials, gmailTokensSchema) : null;
  const revoked = tokens ? await revokeTokens(tokens) : kind === "imap";
  await transaction(ref.userId, async (tx) => {
    await tx.mailbox.deleteMany({ where: { id } });
    await sendEvent(mailboxDisconnected, { userId: ref.userId }, tx);
  });
  return { revoked };
}
