import { db } from "@/lib/db";
import type { Mailbox, MailboxMessageState } from "@/lib/db/generated/client";
import { imapAccountSchema, type MailboxStatus } from "@/lib/mail/contract";
import { unsealCredentials } from "./credentials";

export async function listMailboxes(userId: string): Promise<MailboxStatus[]> {
  const mailboxes = await db().mailbox.findMany({ where: { userId }, orderBy: { createdAt: "asc" } });
  return Promise.all(mailboxes.map(statusOf));
}

async function statusOf(mailbox: Mailbox): Promise<MailboxStatus> {
  const backfill = await backfillOf(mailbox);
  const account = mailbox.kind === "imap" ? unsealCredentials(mailbox.credentials, imapAccountSchema) : null;
  return {
    id: mailbox.id,
    kind: mailbox.kind,
    address: mailbox.address,
    health: healthOf(mailbox, backfill?.isRunning ?? false),
    problem: mailbox.problem,
    lastSyncedAt: mailbox.lastSyncedAt?.toISOString() ?? null,
    coveredFrom: mailbox.coveredFrom.toISOString(),
    backfill,
    server: account && {
      username: account.username,
      host: account.host,
      port: account.port,
      security: account.security,
    },
  };
}

function healthOf(mailbox: Mailbox, isBackfilling: boolean): MailboxStatus["health"] {
  if (mailbox.needsReconnect) return "reconnect";
  if (mailbox.problem) return "failing";
  return isBackfilling || !mailbox.lastSyncedAt ? "syncing" : "ok";
}

async function backfillOf({ id, backfillFrom }: Mailbox): Promise<MailboxStatus["backfill"]> {
  const groups = await db().mailboxMessage.groupBy({
    by: "state",
    where: { mailboxId: id, isBackfill: true },
    _count: true,
  });
  const count = (state: MailboxMessageState) => groups.find((group) => group.state === state)?._count ?? 0;
  const checked = count("kept") + count("skipped");
  const total = checked + count("queued");
  const isRunning = backfillFrom !== null || checked < total;
  return isRunning || total > 0 ? { total, checked, kept: count("kept"), isRunning } : null;
}
