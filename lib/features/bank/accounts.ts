import { z } from "zod";
import { type Day, fromDbDate } from "@/lib/base/dates";
import { AppError, notFound } from "@/lib/base/errors";
import { fold } from "@/lib/base/text";
import { db, lockUser, transaction } from "@/lib/platform/db";
import type { BankAccount } from "@/lib/platform/db/generated/client";
import { markAllDaysStale } from "@/lib/platform/jobs/stale-days";
import { cleanText } from "@/lib/readers/statement/text";

export const BANK_LOCK = "bank";

export const accountNameSchema = z.strictObject({
  name: z.string().max(80).transform(cleanText).pipe(z.string().min(1)),
});

export interface AccountSummary {
  id: string;
  name: string;
  currency: string | null;
  holder: string | null;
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
  return accounts.flatMap(({ id, name, currency, holder }) => {
    const total = totals.find(({ accountId }) => accountId === id);
    if (!total?._min.date || !total._max.date) return [];
    const [firstDay, latestDay] = [fromDbDate(total._min.date), fromDbDate(total._max.date)];
    return [{ id, name, currency, holder, transactionCount: total._count, firstDay, latestDay }];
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

/** A name that the user typed is looked for among the names first. What a file says is an identity first. */
export function identityOf(
  accounts: BankAccount[],
  label: string,
  { isTyped }: { isTyped: boolean },
): string {
  const byName = accounts.find(({ name }) => name === label);
  const byIdentity = accounts.find(({ identity }) => identity === label);
  return (isTyped ? (byName ?? byIdentity) : (byIdentity ?? byName))?.identity ?? label;
}

export const namesOf = (accounts: BankAccount[], identities: string[]): string[] =>
  identities.map((identity) => accounts.find((account) => account.identity === identity)?.name ?? identity);

/** Files go on finding the account, since they know it by its identity. */
export function renameAccount({
  userId,
  accountId,
  name,
}: {
  userId: string;
  accountId: string;
  name: string;
}): Promise<void> {
  return transaction(async (tx) => {
    await lockUser(tx, userId, BANK_LOCK);
    const accounts = await tx.bankAccount.findMany({ where: { userId } });
    if (!accounts.some(({ id }) => id === accountId)) throw notFound("account");
    if (accounts.some((other) => other.id !== accountId && fold(other.name) === fold(name)))
      throw new AppError(
        "conflict",
        `You have used the name “${name}” for another account. Choose a different one.`,
      );
    await tx.bankAccount.update({ where: { id: accountId }, data: { name } });
    // The name may say that it is a card, which changes what money in means.
    await markAllDaysStale(userId, tx);
  });
}
