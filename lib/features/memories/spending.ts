import type { Day } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import { db } from "@/lib/platform/db";
import type { Pile } from "./contract";
import { conditionOf } from "./filters";
import type { Part } from "./shown/parts";

/** A memory, as a budget sees it. */
export interface Expense {
  id: string;
  date: Day;
  /** Negative for a refund. */
  amount: Money;
  merchant: string;
  description: string;
  category: CategoryKey;
  isCategoryChosen?: boolean;
  /** The same parts that reports add up. There is at least one. */
  parts: Omit<Part, "key">[];
}

/** The memories from one day to another, both included, oldest first. */
export async function listSpending({
  userId,
  ...period
}: {
  userId: string;
  from: Day;
  to: Day;
}): Promise<Expense[]> {
  const rows = await db().$queryRaw<(Omit<Expense, "parts"> & { parts: Part[] | null })[]>`
    SELECT id, date::text, json_build_object('minor', "amountMinor", 'currency', currency) AS amount, merchant, description,
      category, "isCategoryChosen", parts
    FROM "Memory" m WHERE ${conditionOf(userId, period)} ORDER BY m.date, id`;
  return rows.map((row) => ({
    ...row,
    parts: row.parts ?? [{ name: null, category: row.category, minor: row.amount.minor }],
  }));
}

/** How many sorted purchases each pile has, by category and merchant. */
export function countSorted(userId: string) {
  return db().$queryRaw<{ category: string; merchant: string; pile: Pile; count: number }[]>`
    WITH sorted AS (SELECT * FROM "Memory" WHERE "userId" = ${userId} AND pile IS NOT NULL AND "amountMinor" > 0),
      names AS (SELECT "merchantId", mode() WITHIN GROUP (ORDER BY merchant) AS merchant FROM sorted GROUP BY 1)
    SELECT category, names.merchant, pile::text, count(*)::int AS count
    FROM sorted JOIN names USING ("merchantId") GROUP BY 1, 2, 3`;
}
