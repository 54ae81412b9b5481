import type { Day } from "@/lib/base/dates";
import { itemsSql } from "@/lib/features/purchases";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import type { Pile } from "./contract";

const MOST_MEMORIES = 15;

/** A memory, as a checkout sees it. */
export interface PastMemory {
  id: string;
  sourceIds: string[];
  description: string;
  merchant: string;
  day: Day;
  minor: number;
  currency: string;
  pile: Pile | null;
  purchaseId: string | null;
  refundOfId: string | null;
  kinds: string[];
  items: { name: string; price: string | null; currency: string }[];
}

/** Newest first. Raw, because this is on every checkout's path and Prisma would make two queries of it. */
function listPast(
  userId: string,
  condition: Prisma.Sql,
  most: number | null = MOST_MEMORIES,
): Promise<PastMemory[]> {
  return db().$queryRaw`
    SELECT m.id, m."sourceIds", m.description, m.merchant, m.date::text AS day, m."amountMinor"::float8 AS minor,
      m.currency::text, m.pile::text, m."purchaseId", m."refundOfId", m.kinds,
      ${itemsSql(Prisma.sql`m."purchaseId"`)} AS items
    FROM "Memory" m WHERE m."userId" = ${userId} AND ${condition}
    ORDER BY m.date DESC, m.id DESC LIMIT ${most}`;
}

const isOfKinds = (kinds: string[]) => Prisma.sql`m.kinds && ${kinds}::text[]`;

export const listPastOfKinds = (userId: string, kinds: string[]) => listPast(userId, isOfKinds(kinds));

export const listPastById = (userId: string, ids: string[]) =>
  listPast(userId, Prisma.sql`m.id IN (${Prisma.join(ids)})`);

/** Every memory from a day on. With `kinds`, also the earlier ones of those kinds, and every earlier refund. */
export function listPastSince(userId: string, from: Day, kinds: string[] = []) {
  const earlier =
    kinds.length > 0 ? Prisma.sql`OR ${isOfKinds(kinds)} OR m."refundOfId" IS NOT NULL` : Prisma.empty;
  return listPast(userId, Prisma.sql`(m.date >= ${from}::date ${earlier})`, null);
}

export const listRefundsOf = (userId: string, ids: string[]) =>
  listPast(userId, Prisma.sql`m."refundOfId" IN (${Prisma.join(ids)})`, null);
