import type { Day } from "@/lib/base/dates";
import { db, type Tx } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";

export interface TransactionQuery {
  ids?: string[];
  days?: { gte?: Date; lte?: Date };
}

export type TransactionRecord = Awaited<ReturnType<typeof findTransactions>>[number];

/** Bank rows with their accounts, for the features that build on them. */
export async function findTransactions(userId: string, { ids, days }: TransactionQuery, tx: Tx = db()) {
  if (ids?.length === 0) return [];
  return tx.transaction.findMany({
    where: { userId, id: ids && { in: ids }, date: days },
    include: { account: { select: { name: true, identity: true, mayBe: true } } },
  });
}

/** Null stands for a memory that has no bank row. */
export async function transactionsById(userId: string, ids: (string | null)[]) {
  const records = await findTransactions(userId, { ids: ids.filter((id) => id !== null) });
  return new Map<string | null, TransactionRecord>(records.map((record) => [record.id, record]));
}

export const countTransactionsByDay = (userId: string, date: TransactionQuery["days"]) =>
  db().transaction.groupBy({ by: "date", where: { userId, date }, orderBy: { date: "asc" }, _count: true });

export const countTransactions = (userId: string, date: TransactionQuery["days"]): Promise<number> =>
  db().transaction.count({ where: { userId, date } });

export const hasTransactions = async (userId: string, tx: Tx): Promise<boolean> =>
  (await tx.transaction.findFirst({ where: { userId }, select: { id: true } })) !== null;

interface IdQuery {
  /** Makes a condition on a row's id. */
  except: (id: Prisma.Sql) => Prisma.Sql;
  since?: Day;
  after?: [Day, string] | null;
  limit?: number;
}

/** The rows that move any money, newest first. */
export async function listTransactionIds(
  userId: string,
  { except, since, after, limit }: IdQuery,
): Promise<string[]> {
  const rows = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM "Transaction" t WHERE "userId" = ${userId} AND "amountMinor" <> 0 AND NOT ${except(Prisma.sql`t.id`)}
      ${since ? Prisma.sql`AND date >= ${since}::text::date` : Prisma.empty}
      ${after ? Prisma.sql`AND (date, id) < (${after[0]}::text::date, ${after[1]})` : Prisma.empty}
    ORDER BY date DESC, id DESC LIMIT ${limit ?? null}::int`;
  return rows.map(({ id }) => id);
}

export async function deleteBankRecords(tx: Tx, userId: string): Promise<void> {
  await tx.bankAccount.deleteMany({ where: { userId } });
  await tx.removedTransaction.deleteMany({ where: { userId } });
}

export async function listPendingIds(userId: string, since: Date): Promise<string[]> {
  const rows = await db().transaction.findMany({
    where: { userId, isPending: true, date: { gte: since } },
    select: { id: true },
  });
  return rows.map(({ id }) => id);
}
