import { type Day, fromDbDate } from "@/lib/base/dates";
import { db } from "@/lib/platform/db";

export interface AccountSummary {
  id: string;
  name: string;
  transactionCount: number;
  firstDay: Day;
  latestDay: Day;
}

/** The accounts that hold any rows, by name. */
export async function listAccounts(userId: string): Promise<AccountSummary[]> {
  const [accounts, totals] = await Promise.all([
    db().bankAccount.findMany({ where: { userId }, orderBy: { name: "asc" } }),
    db().transaction.groupBy({
      by: ["accountId"],
      where: { userId },
      _count: true,
      _min: { date: true },
      _max: { date: true },
    }),
  ]);
  return accounts.flatMap(({ id, name }) => {
    const total = totals.find(({ accountId }) => accountId === id);
    if (!total?._min.date || !total._max.date) return [];
    const [firstDay, latestDay] = [fromDbDate(total._min.date), fromDbDate(total._max.date)];
    return [{ id, name, transactionCount: total._count, firstDay, latestDay }];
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
