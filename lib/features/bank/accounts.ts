import { z } from "zod";
import { type Day, daySchema, fromDbDate } from "@/lib/base/dates";
import { db } from "@/lib/platform/db";
import { listAccountCoverage } from "./coverage";
import { IN_USE } from "./store/open-account";

const stretchSchema = z.object({ from: daySchema, until: daySchema });

export const accountSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  currency: z.string().nullable(),
  isCurrencyAssumed: z.boolean().describe("Its files name none, and nobody has confirmed this one"),
  canChangeCurrency: z.boolean(),
  holder: z.string().nullable(),
  transactionCount: z.number(),
  firstDay: daySchema,
  latestDay: daySchema,
  gaps: z.array(stretchSchema).describe("Days between those two that no file covers"),
  daysBehind: z.number().describe("From the latest day to today"),
  isStale: z.boolean(),
  latestFile: z.string().nullable(),
});

export type AccountSummary = z.infer<typeof accountSummarySchema>;

/** The accounts that are in use, by name, without what it takes their rows to say. */
export const listAccountNames = (userId: string): Promise<{ id: string; name: string }[]> =>
  db().bankAccount.findMany({
    where: { userId, ...IN_USE },
    select: { id: true, name: true },
    orderBy: { name: "asc" },
  });

/** The accounts that are in use, by name. */
export async function listAccounts(userId: string): Promise<AccountSummary[]> {
  const [accounts, totals, coverage, latestFiles] = await Promise.all([
    db().bankAccount.findMany({ where: { userId, ...IN_USE }, orderBy: { name: "asc" } }),
    db().transaction.groupBy({
      by: ["accountId"],
      where: { userId },
      _count: { _all: true, assumedCurrency: true },
    }),
    listAccountCoverage(userId),
    db().$queryRaw<{ accountId: string; name: string }[]>`
      SELECT DISTINCT ON (a.id) i."accountId", i.name FROM "BankAccount" a JOIN "BankImport" i ON i."accountId" = a.id
      WHERE a."userId" = ${userId} ORDER BY a.id, i.id DESC`,
  ]);
  return accounts.flatMap(({ id, name, currency, isCurrencyKnown, holder }) => {
    const isOwn = ({ accountId }: { accountId: string }) => accountId === id;
    const [total, covered] = [totals.find(isOwn), coverage.find(isOwn)];
    if (!covered) return [];
    const { accountId: _, ...days } = covered;
    const hasAssumedRows = (total?._count.assumedCurrency ?? 0) > 0;
    return {
      id,
      name,
      currency,
      isCurrencyAssumed: hasAssumedRows && !isCurrencyKnown,
      canChangeCurrency: hasAssumedRows || !isCurrencyKnown,
      holder,
      transactionCount: total?._count._all ?? 0,
      ...days,
      latestFile: latestFiles.find(isOwn)?.name ?? null,
    };
  });
}

/** The day of the user's newest bank row. What they spent after it is known from receipts alone. */
export async function latestBankDay(userId: string): Promise<Day | null> {
  const newest = await db().transaction.findFirst({
    where: { userId },
    orderBy: { date: "desc" },
    select: { date: true },
  });
  return newest && fromDbDate(newest.date);
}
