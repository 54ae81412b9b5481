// Mail with the status "waiting" is the queue of a user's reading task, unless it has a task of its own.

import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { documentReceived } from "./events";

const isWaiting = (userId: string) => Prisma.sql`
  "userId" = ${userId} AND status = 'waiting' AND id NOT IN (
    SELECT data->>'documentId' FROM "Task"
    WHERE "userId" = ${userId} AND event = ${documentReceived.name} AND data->>'documentId' IS NOT NULL)`;

export async function countWaitingMail(userId: string): Promise<number> {
  const [row] = await db().$queryRaw<{ count: number }[]>`
    SELECT count(*)::int AS count FROM "Document" WHERE ${isWaiting(userId)}`;
  return row?.count ?? 0;
}

/** The newest by date and each source's latest arrival come first, so no backlog is ahead of a new receipt. */
export async function nextWaitingMail(userId: string, limit: number, except: string[]): Promise<string[]> {
  const rows = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM "Document" WHERE ${isWaiting(userId)} AND id <> ALL(${except}::text[])
    ORDER BY LEAST(
      row_number() OVER (ORDER BY "sentAt" DESC, id),
      row_number() OVER (PARTITION BY source ORDER BY id DESC)), id
    LIMIT ${limit}`;
  return rows.map(({ id }) => id);
}

export async function giveUpOnWaitingMail(userId: string, reason: string): Promise<void> {
  await db()
    .$executeRaw`UPDATE "Document" SET status = 'failed', "statusReason" = ${reason} WHERE ${isWaiting(userId)}`;
}
