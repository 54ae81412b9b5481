import { type Money, roughDollars, sumByCurrency } from "@/lib/base/money";
import { db } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";

/** The receipts that `ids` selects, the most money first and then the newest, and what they come to. */
export async function rankByStake(userId: string, ids: Prisma.Sql) {
  const rows = await db().$queryRaw<(Money & { id: string })[]>`
    SELECT id, coalesce("amountMinor", 0)::float8 AS minor, currency::text FROM "PurchaseContext"
    WHERE "userId" = ${userId} AND id IN (${ids}) ORDER BY date DESC, id DESC`;
  return {
    ids: rows.toSorted((a, b) => (roughDollars(b) ?? 0) - (roughDollars(a) ?? 0)).map(({ id }) => id),
    sums: sumByCurrency(rows.filter(({ minor }) => minor !== 0)),
  };
}
