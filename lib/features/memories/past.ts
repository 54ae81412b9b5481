import type { Day } from "@/lib/base/dates";
import { itemsSql } from "@/lib/features/purchases";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import type { Pile } from "./contract";

const MOST_MEMORIES = 15;

/** A memory, as a checkout sees it. */
export interface PastMemory {
  id: string;
  description: string;
  merchant: string;
  day: Day;
  minor: number;
  currency: string;
  pile: Pile | null;
  purchaseId: string | null;
  items: { name: string; price: string | null; currency: string }[];
}

/** Newest first. Raw, because this is on every checkout's path and Prisma would make two queries of it. */
function listPast(userId: string, condition: Prisma.Sql): Promise<PastMemory[]> {
  return db().$queryRaw`
    SELECT m.id, m.description, m.merchant, m.date::text AS day, m."amountMinor"::float8 AS minor, m.currency::text,
      m.pile::text, m."purchaseId", ${itemsSql(Prisma.sql`m."purchaseId"`)} AS items
    FROM "Memory" m WHERE m."userId" = ${userId} AND ${condition}
    ORDER BY m.date DESC LIMIT ${MOST_MEMORIES}`;
}

export const listPastOfKinds = (userId: string, kinds: string[]) =>
  listPast(userId, Prisma.sql`m.kinds && ARRAY[${Prisma.join(kinds)}]::text[]`);

export const listPastById = (userId: string, ids: string[]) =>
  listPast(userId, Prisma.sql`m.id IN (${Prisma.join(ids)})`);

export const listRefundsOf = (userId: string, ids: string[]) =>
  db().memory.findMany({
    where: { userId, refundOfId: { in: ids } },
    select: { id: true, refundOfId: true, amountMinor: true, purchaseId: true },
  });
