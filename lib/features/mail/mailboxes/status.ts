import { db, type Tx } from "@/lib/platform/db";
import type { Mailbox } from "@/lib/platform/db/generated/client";
import { Prisma } from "@/lib/platform/db/generated/client";
import { folderProblemsSchema, imapServerSchema, type MailboxStatus } from "../contract";

const REFUSED_LISTED = 50;

export async function listMailboxes(userId: string): Promise<MailboxStatus[]> {
  const mailboxes = await db().mailbox.findMany({ where: { userId }, orderBy: { createdAt: "asc" } });
  return Promise.all(mailboxes.map(statusOf));
}

async function statusOf(mailbox: Mailbox): Promise<MailboxStatus> {
  const backfill = await backfillOf(mailbox);
  const { pausedUntil, needsReconnect } = mailbox;
  const isPaused = pausedUntil && pausedUntil > new Date() && !needsReconnect;
  return {
    id: mailbox.id,
    kind: mailbox.kind,
    address: mailbox.address,
    health: healthOf(mailbox, backfill?.isRunning ?? false),
    problem: mailbox.problem,
    pausedUntil: isPaused ? pausedUntil.toISOString() : null,
    lastSyncedAt: mailbox.lastSyncedAt?.toISOString() ?? null,
    coveredFrom: mailbox.coveredFrom.toISOString(),
    backfill,
    folderProblems: folderProblemsSchema.parse(mailbox.folderProblems),
    refused: await refusedOf(mailbox),
    server: imapServerSchema.nullable().parse(mailbox.server),
  };
}

function healthOf(mailbox: Mailbox, isBackfilling: boolean): MailboxStatus["health"] {
  if (mailbox.needsReconnect) return "reconnect";
  if (mailbox.problem) return "failing";
  return isBackfilling || !mailbox.lastSyncedAt ? "syncing" : "ok";
}

async function refusedOf({ id }: Mailbox): Promise<MailboxStatus["refused"]> {
  const where = { mailboxId: id, state: "refused" as const };
  const rows = await db().mailboxMessage.findMany({
    where,
    orderBy: { remoteId: "desc" },
    take: REFUSED_LISTED,
  });
  return {
    count: rows.length < REFUSED_LISTED ? rows.length : await db().mailboxMessage.count({ where }),
    messages: rows.map(({ label, problem }) => ({ label: label ?? "", reason: problem ?? "" })),
  };
}

async function backfillOf({ id, backfillFrom }: Mailbox): Promise<MailboxStatus["backfill"]> {
  const [counts] = await db().$queryRaw<{ total: number; checked: number; kept: number }[]>`
    SELECT count(*)::int AS total, count(*) FILTER (WHERE state <> 'queued')::int AS checked,
      count(DISTINCT coalesce("emailId", "remoteId")) FILTER (WHERE state = 'kept')::int AS kept
    FROM "MailboxMessage" WHERE "mailboxId" = ${id} AND "isBackfill"`;
  if (!counts) return null;
  const isRunning = backfillFrom !== null || counts.checked < counts.total;
  return isRunning || counts.total > 0 ? { ...counts, isRunning } : null;
}

export const listConnections = (userId: string, tx: Tx = db()) =>
  tx.mailbox.findMany({
    where: { userId },
    select: { id: true, kind: true, address: true, problem: true },
    orderBy: { createdAt: "asc" },
  });

export const failingMailboxesSql = (userId: string): Prisma.Sql =>
  Prisma.sql`SELECT id FROM "Mailbox" WHERE "userId" = ${userId} AND ("needsReconnect" OR problem IS NOT NULL)`;
