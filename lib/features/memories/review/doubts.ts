import { groupBy } from "@/lib/base/collections";
import { fromDbDate } from "@/lib/base/dates";
import { toDecimal } from "@/lib/base/money";
import { type TransactionRecord, transactionsById } from "@/lib/features/bank";
import { purchasesById } from "@/lib/features/purchases";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import type { DoubtfulMatch } from "../contract";

const MOST_LISTED = 50;
const MOST_CHARGES = 16;

const sideOf = ({ description, date, amountMinor, currency }: TransactionRecord) => ({
  text: description,
  date: fromDbDate(date),
  amount: toDecimal(Math.abs(Number(amountMinor)), currency),
  currency,
});

async function newestDoubted(userId: string): Promise<string[]> {
  const receipts = await db().doubtfulPair.groupBy({
    by: ["receiptDate", "purchaseId"],
    where: { userId },
    orderBy: [{ receiptDate: "desc" }, { purchaseId: "desc" }],
    take: MOST_LISTED,
  });
  return receipts.map(({ purchaseId }) => purchaseId);
}

/** These receipts, or else the newest that wait for review, each with its likeliest charges. */
export async function listDoubtfulMatches(userId: string, purchaseIds?: string[]): Promise<DoubtfulMatch[]> {
  const ids = purchaseIds ?? (await newestDoubted(userId));
  if (ids.length === 0) return [];
  const all = await db().doubtfulPair.findMany({
    where: { userId, purchaseId: { in: ids } },
    orderBy: [{ score: "desc" }, { transactionId: "asc" }],
  });
  const pairs = [...groupBy(all, (pair) => pair.purchaseId).values()].flatMap((own) =>
    own.slice(0, MOST_CHARGES),
  );
  const purchases = await purchasesById(userId, ids);
  const charges = await transactionsById(
    userId,
    pairs.map(({ transactionId }) => transactionId),
  );
  return ids
    .flatMap((id) => purchases.get(id) ?? [])
    .map(({ id, merchant, description, date, amountMinor, currency }) => ({
      purchaseId: id,
      merchant,
      text: description,
      date: fromDbDate(date),
      amount: amountMinor === null ? null : toDecimal(amountMinor, currency),
      currency,
      charges: pairs.flatMap(({ purchaseId, transactionId, reasons }) => {
        const charge = charges.get(transactionId);
        return charge && purchaseId === id ? { transactionId, reasons, ...sideOf(charge) } : [];
      }),
    }))
    .filter((match) => match.charges.length > 0);
}

export const doubtfulReceiptsSql = (userId: string): Prisma.Sql =>
  Prisma.sql`SELECT "purchaseId" FROM "DoubtfulPair" WHERE "userId" = ${userId}`;
