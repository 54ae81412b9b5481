import { type Day, fromDbDate, toDbDate } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import { type Category, categorySchema } from "@/lib/catalog/categories";
import type { PurchaseItem } from "@/lib/catalog/item";
import { purchasesById } from "@/lib/features/purchases";
import { db } from "@/lib/platform/db";
import type { Pile } from "./contract";
import { ownItemsOf } from "./own-items";

/** A memory, as a budget sees it. */
export interface Expense {
  id: string;
  date: Day;
  /** Negative for a refund. */
  amount: Money;
  merchant: string;
  description: string;
  category: Category;
  /** The user chose the category, so it holds for every item. */
  isCategoryChosen?: boolean;
  items: Pick<PurchaseItem, "name" | "price" | "quantity">[];
}

/** The memories from one day to another, both included, oldest first. */
export async function listSpending({
  userId,
  from,
  to,
}: {
  userId: string;
  from: Day;
  to: Day;
}): Promise<Expense[]> {
  const rows = await db().memory.findMany({
    where: { userId, date: { gte: toDbDate(from), lte: toDbDate(to) } },
    select: {
      id: true,
      date: true,
      amountMinor: true,
      currency: true,
      merchant: true,
      description: true,
      category: true,
      isCategoryChosen: true,
      basis: true,
      purchaseId: true,
    },
    orderBy: [{ date: "asc" }, { id: "asc" }],
  });
  const purchases = await purchasesById(
    userId,
    rows.map(({ purchaseId }) => purchaseId),
  );
  return rows.map(({ date, amountMinor, currency, category, basis, purchaseId, ...memory }) => {
    const purchase = purchases.get(purchaseId);
    return {
      ...memory,
      date: fromDbDate(date),
      amount: { minor: Number(amountMinor), currency },
      category: categorySchema.catch("other").parse(category),
      items: purchase ? ownItemsOf({ basis, amountMinor }, purchase) : [],
    };
  });
}

/** How many sorted purchases each pile has, by category and merchant. */
export function countSorted(userId: string) {
  return db().$queryRaw<{ category: string; merchant: string; pile: Pile; count: number }[]>`
    WITH sorted AS (SELECT * FROM "Memory" WHERE "userId" = ${userId} AND pile IS NOT NULL AND "amountMinor" > 0),
      names AS (SELECT "merchantId", mode() WITHIN GROUP (ORDER BY merchant) AS merchant FROM sorted GROUP BY 1)
    SELECT category, names.merchant, pile::text, count(*)::int AS count
    FROM sorted JOIN names USING ("merchantId") GROUP BY 1, 2, 3`;
}
