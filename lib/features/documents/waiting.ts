// Mail with the status "waiting" is the queue of a user's reading task, unless it has a task of its own.

import { MEGABYTE } from "@/lib/base/bytes";
import { db } from "@/lib/platform/db";
import { type Document, Prisma } from "@/lib/platform/db/generated/client";
import { documentReceived } from "./events";

const BYTES_AT_ONCE = 2 * MEGABYTE;

const isWaiting = (userId: string) => Prisma.sql`
  "userId" = ${userId} AND status = 'waiting' AND id NOT IN (
    SELECT data->>'documentId' FROM "Task"
    WHERE "userId" = ${userId} AND event = ${documentReceived.name} AND data->>'documentId' IS NOT NULL)`;

export async function countWaitingMail(userId: string): Promise<number> {
  const [row] = await db().$queryRaw<{ count: number }[]>`
    SELECT count(*)::int AS count FROM "Document" WHERE ${isWaiting(userId)}`;
  return row?.count ?? 0;
}

export async function hasWaitingMail(userId: string): Promise<boolean> {
  return (
    (await db().$queryRaw<unknown[]>`SELECT 1 FROM "Document" WHERE ${isWaiting(userId)} LIMIT 1`).length > 0
  );
}

/**
 * The newest by date and each source's latest arrival come first, so no backlog is ahead of a new receipt.
 * Large mail comes in smaller numbers.
 */
export async function nextWaitingMail(userId: string, limit: number, except: string[]): Promise<Document[]> {
  const first = (order: Prisma.Sql, also = Prisma.empty) => Prisma.sql`
    SELECT id, octet_length(raw) AS size, row_number() OVER (ORDER BY ${order}) AS place FROM "Document"
    WHERE ${isWaiting(userId)} AND id <> ALL(${except}::text[]) ${also} ORDER BY ${order} LIMIT ${limit}`;
  const rows = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM (
      SELECT id, min(place) AS place, (sum(size) OVER (ORDER BY min(place), id)) - size AS before FROM (
        (${first(Prisma.sql`"sentAt" DESC`)})
        UNION ALL
        SELECT latest.* FROM unnest(enum_range(NULL::"DocumentSource")) AS each_source(name),
          LATERAL (${first(Prisma.sql`id DESC`, Prisma.sql`AND source = each_source.name`)}) AS latest
      ) AS candidates GROUP BY id, size
    ) AS ranked WHERE before < ${BYTES_AT_ONCE} ORDER BY place, id LIMIT ${limit}`;
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const documents = await db().document.findMany({ where: { id: { in: ids } } });
  return documents.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export async function giveUpOnWaitingMail(userId: string, reason: string): Promise<void> {
  await db()
    .$executeRaw`UPDATE "Document" SET status = 'failed', "statusReason" = ${reason} WHERE ${isWaiting(userId)}`;
}
