import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import { merchantFromName } from "@/lib/catalog/merchants";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import type { Filters, MemoryView } from "./contract";
import { findByMeaning, hasWords } from "./search";
import { viewsOf } from "./view";

export const dayCursorSchema = z.tuple([daySchema, z.string()]);

/** Any spelling finds all of a merchant's memories. */
const isOfMerchant = (userId: string, name: string) => Prisma.sql`m."merchantId" = ANY(ARRAY(
  SELECT DISTINCT "merchantId" FROM "Memory"
  WHERE "userId" = ${userId} AND ("merchantKey" = ${merchantFromName(name).key} OR merchant = ${name})))`;

/** Conditions on memories `m`, for every filter but the search. */
function conditionOf(
  userId: string,
  { from, to, category, pile, merchant, currency, account }: Filters,
): Prisma.Sql {
  const conditions = [
    Prisma.sql`m."userId" = ${userId}`,
    from && Prisma.sql`m.date >= ${from}::text::date`,
    to && Prisma.sql`m.date <= ${to}::text::date`,
    currency && Prisma.sql`m.currency = ${currency}`,
    account && Prisma.sql`m."accountId" = ${account}`,
    category && Prisma.sql`m.category = ${category}`,
    pile && (pile === "unsorted" ? Prisma.sql`m.pile IS NULL` : Prisma.sql`m.pile::text = ${pile}`),
    merchant && isOfMerchant(userId, merchant),
  ];
  return Prisma.join(conditions.filter(Boolean), " AND ");
}

const searchOf = (userId: string, { q }: Filters) => (q?.trim() ? hasWords(userId, q) : Prisma.sql`true`);

/** Newest first. */
export async function listMemories({
  userId,
  limit,
  cursor,
  ...filters
}: Filters & { userId: string; limit: number; cursor?: string }): Promise<Page<MemoryView>> {
  const [condition, words] = [conditionOf(userId, filters), searchOf(userId, filters)];
  const after = decodeCursor(cursor, dayCursorSchema);
  const older = after
    ? Prisma.sql`(m.date, m.id) < (${after[0]}::text::date, ${after[1]})`
    : Prisma.sql`true`;
  const rows = await db().$queryRaw<{ id: string; day: string }[]>`
    SELECT id, to_char(date, 'YYYY-MM-DD') AS day FROM "Memory" m WHERE ${condition} AND ${words} AND ${older}
    ORDER BY date DESC, id DESC LIMIT ${limit + 1}`;
  const { items, next } = toPage(rows, limit, ({ day, id }) => [day, id]);
  const found = await viewsOf(
    userId,
    items.map(({ id }) => id),
  );
  if (next || !filters.q?.trim()) return { items: found, next };

  const similar = await viewsOf(
    userId,
    await findByMeaning(userId, filters.q, Prisma.sql`${condition} AND NOT (${words})`),
  );
  const marked = similar.map((view) => ({ ...view, foundByMeaning: true as const }));
  return { items: [...found, ...marked].slice(0, limit), next };
}

/** What the memories that pass the filters add up to, in each currency. Those found only by meaning are left out. */
export async function totalOf(userId: string, filters: Filters): Promise<{ count: number; totals: Money[] }> {
  const rows = await db().$queryRaw<(Money & { count: number })[]>`
    SELECT currency, sum("amountMinor")::float8 AS minor, count(*)::int AS count FROM "Memory" m
    WHERE ${conditionOf(userId, filters)} AND ${searchOf(userId, filters)} GROUP BY currency ORDER BY count DESC`;
  return {
    count: rows.reduce((sum, { count }) => sum + count, 0),
    totals: rows.map(({ minor, currency }) => ({ minor, currency })),
  };
}
