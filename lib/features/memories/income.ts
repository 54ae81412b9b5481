import type { Day } from "@/lib/base/dates";
import { type Money, toDecimal } from "@/lib/base/money";
import { transactionsById } from "@/lib/features/bank";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import type { IncomeFilters, Uncounted } from "./contract";
import { conditionOf } from "./filters";
import { dayCursorSchema } from "./list";

/** Income has these columns in common with memories. */
const conditionOn = (userId: string, { from, to, account, currency }: IncomeFilters) =>
  conditionOf(userId, { from, to, account, currency });

/** What came in, on each day that something did. */
export const sumIncome = (userId: string, filters: IncomeFilters) =>
  db().$queryRaw<(Money & { day: Day })[]>`
    SELECT date::text AS day, currency::text, sum("amountMinor")::float8 AS minor FROM "Income" m
    WHERE ${conditionOn(userId, filters)} GROUP BY date, currency`;

/** The bank rows that make up what came in, newest first. */
export async function listIncome({
  userId,
  limit,
  cursor,
  ...filters
}: IncomeFilters & { userId: string; limit: number; cursor?: string }): Promise<Page<Uncounted>> {
  const after = decodeCursor(cursor, dayCursorSchema);
  const rows = await db().$queryRaw<{ id: string; date: string; minor: number; currency: string }[]>`
    SELECT "transactionId" AS id, date::text, "amountMinor"::float8 AS minor, currency::text FROM "Income" m
    WHERE ${conditionOn(userId, filters)}
      ${after ? Prisma.sql`AND (date, "transactionId") < (${after[0]}::text::date, ${after[1]})` : Prisma.empty}
    ORDER BY date DESC, "transactionId" DESC LIMIT ${limit + 1}`;
  const charges = await transactionsById(
    userId,
    rows.map(({ id }) => id),
  );
  const items = rows.map(
    ({ minor, ...row }): Uncounted => ({
      ...row,
      text: charges.get(row.id)?.description ?? "",
      amount: toDecimal(-minor, row.currency),
      reason: "income",
    }),
  );
  return toPage(items, limit, ({ date, id }) => [date, id]);
}
