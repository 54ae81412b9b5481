import { fromDbDate } from "@/lib/base/dates";
import { toDecimal } from "@/lib/base/money";
import { db } from "@/lib/platform/db";
import type { DoubtfulMatch } from "../contract";

const MOST_LISTED = 50;
const MOST_CHARGES = 16;

/** The receipts that wait for review, newest first, each with its likeliest charges. */
export async function listDoubtfulMatches(userId: string, purchaseId?: string): Promise<DoubtfulMatch[]> {
  const purchases = await db().purchaseContext.findMany({
    where: { userId, id: purchaseId, doubtfulPairs: { some: { userId } } },
    include: {
      doubtfulPairs: {
        include: { transaction: true },
        orderBy: [{ score: "desc" }, { transactionId: "asc" }],
        take: MOST_CHARGES,
      },
    },
    orderBy: [{ date: "desc" }, { id: "desc" }],
    take: MOST_LISTED,
  });
  return purchases.map(({ id, merchant, description, date, amountMinor, currency, doubtfulPairs }) => ({
    purchaseId: id,
    merchant,
    text: description,
    date: fromDbDate(date),
    amount: amountMinor === null ? null : toDecimal(amountMinor, currency),
    currency,
    charges: doubtfulPairs.map(({ transaction, reasons }) => ({
      transactionId: transaction.id,
      text: transaction.description,
      date: fromDbDate(transaction.date),
      amount: toDecimal(Math.abs(Number(transaction.amountMinor)), transaction.currency),
      currency: transaction.currency,
      reasons,
    })),
  }));
}
