import { addDays, type Day, fromDbDate, toDbDate } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import { type Category, categorySchema } from "@/lib/catalog/categories";
import type { PurchaseItem } from "@/lib/catalog/item";
import { db } from "@/lib/platform/db";
import { ownItemsOf } from "./own-items";
import { inOrder } from "./reconcile/dated";
import { transferLegs } from "./reconcile/duplicate-charges";
import { readCharges } from "./store/load";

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
      purchase: { select: { items: true, currency: true, amountMinor: true, chargedMinor: true } },
    },
    orderBy: [{ date: "asc" }, { id: "asc" }],
  });
  return rows.map(({ date, amountMinor, currency, category, basis, purchase, ...memory }) => ({
    ...memory,
    date: fromDbDate(date),
    amount: { minor: Number(amountMinor), currency },
    category: categorySchema.parse(category),
    items: purchase ? ownItemsOf({ basis, amountMinor }, purchase) : [],
  }));
}

/** Grows with every change to the user's memories. A key for caches. */
export async function memoriesVersion(userId: string): Promise<number> {
  const ledger = await db().ledger.findUnique({ where: { userId }, select: { version: true } });
  return ledger?.version ?? 0;
}

/** A card's bill comes every month, so this many days hold at least one. */
const BILLING_DAYS = 45;

/** Whether the latest bank rows pay off a card whose own rows are missing, so that its spending is invisible. */
export async function hasUnimportedCardPayments(userId: string): Promise<boolean> {
  const latest = await db().transaction.findFirst({
    where: { userId },
    orderBy: { date: "desc" },
    select: { date: true },
  });
  if (!latest) return false;
  const since = toDbDate(addDays(fromDbDate(latest.date), -BILLING_DAYS));
  const uncounted = (await readCharges({ userId, date: { gte: since }, memory: null })).sort(inOrder);
  const arrived = new Set(transferLegs(uncounted));
  return uncounted.some((row) => row.role === "card_payment" && row.minor > 0 && !arrived.has(row));
}
