import { DAY_MS } from "@/lib/dates";
import { db, transaction } from "@/lib/db";
import type { Mailbox, MailboxKind } from "@/lib/db/generated/client";
import { AppError, notFound } from "@/lib/errors";
import { sendEvent } from "@/lib/events";
import { mailboxDisconnected, mailboxSyncRequested } from "@/lib/mail/events";
import { gmailTokensSchema, revokeTokens } from "@/lib/mail/gmail/oauth";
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
  backfillMonths: number;
}

const MAX_MAILBOXES = 10;
const MONTH_MS = 30.5 * DAY_MS;

async function getMailbox({ userId, mailboxId }: MailboxRef): Promise<Mailbox> {
  const mailbox = await db().mailbox.findFirst({ where: { id: mailboxId, userId } });
  if (!mailbox) throw notFound("mailbox");
  return mailbox;
}

/** Adds a mailbox, or gives new credentials to one that is already there, and starts its sync. */
export async function saveMailbox({ userId, kind, address, credentials, backfillMonths }: NewMailbox) {
  if ((await db().mailbox.count({ where: { userId, NOT: { kind, address } } })) >= MAX_MAILBOXES) {
    throw new AppError("conflict", `You can connect ${MAX_MAILBOXES} mailboxes. Disconnect one first.`);
  }
  const working = { credentials: sealCredentials(credentials), needsReconnect: false, problem: null };
  const { id } = await db().mailbox.upsert({
    where: { userId_kind_address: { userId, kind, address } },
    create: { userId, kind, address, ...working },
    update: working,
  });
  await requestSync({ userId, mailboxId: id }, backfillMonths);
  return { id };
}

/** Looks for new mail now, and for that of the past `backfillMonths` too. */
export async function requestSync(ref: MailboxRef, backfillMonths: number): Promise<void> {
  const { id, needsReconnect } = await getMailbox(ref);
  if (needsReconnect) throw new AppError("conflict", "Reconnect this mailbox first.");
  await transaction(async (tx) => {
    if (backfillMonths > 0) {
      const backfillFrom = new Date(Date.now() - backfillMonths * MONTH_MS);
      await tx.mailbox.update({ where: { id }, data: { backfillFrom } });
      // Progress counts this backfill's messages alone.
      await tx.mailboxMessage.updateMany({
        where: { mailboxId: id, isBackfill: true, state: { not: "queued" } },
        data: { isBackfill: false },
      });
    }
    await sendEvent(mailboxSyncRequested, ref, tx);
  });
}

/** What has been fetched stays. */
export async function stopBackfill(ref: MailboxRef): Promise<void> {
  const { id, createdAt } = await getMailbox(ref);
  await transaction(async (tx) => {
    await tx.mailbox.update({ where: { id }, data: { backfillFrom: null, coveredFrom: createdAt } });
    await tx.mailboxMessage.deleteMany({ where: { mailboxId: id, isBackfill: true, state: "queued" } });
  });
}

/** Mail that was kept stays. `revoked` is false when Google could not be told. */
export async function disconnectMailbox(ref: MailboxRef): Promise<{ revoked: boolean }> {
  const { id, kind, credentials } = await getMailbox(ref);
  const tokens = kind === "gmail" ? unsealCredentials(credentials, gmailTokensSchema) : null;
  const revoked = tokens ? await revokeTokens(tokens) : kind === "imap";
  await transaction(async (tx) => {
    await tx.mailbox.deleteMany({ where: { id } });
    await sendEvent(mailboxDisconnected, { userId: ref.userId }, tx);
  });
  return { revoked };
}
