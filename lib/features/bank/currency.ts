import { AppError } from "@/lib/base/errors";
import { decimalsOf } from "@/lib/base/money";
import { type Tx, transaction } from "@/lib/platform/db";
import type { BankAccount } from "@/lib/platform/db/generated/client";
import { markAllDaysStale } from "@/lib/platform/jobs/stale-days";
import type { ImportPlan } from "./overlap/plan-import";
import type { Row } from "./row";
import { anyOfIds, writeAsJson } from "./store/write-as-json";

/** What version 0.1.0 took for a user who had chosen none, without marking the rows. */
const FIRST_CURRENCY = "USD";

/** Puts the account, and its rows that named no currency, in this one. Returns how many rows changed. */
export async function relabel(tx: Tx, { id, userId }: BankAccount, currency: string, isKnown: boolean) {
  await tx.bankAccount.update({ where: { id }, data: { currency, isCurrencyKnown: isKnown } });
  const groups = await tx.transaction.groupBy({
    by: ["assumedCurrency"],
    where: { accountId: id, assumedCurrency: { not: null }, currency: { not: currency } },
  });
  let count = 0;
  for (const { assumedCurrency } of groups) {
    const shift = decimalsOf(currency) - decimalsOf(assumedCurrency ?? currency);
    count += await tx.$executeRaw`
      UPDATE "Transaction" SET currency = ${currency}, "amountMinor" = round("assumedAmountMinor" * 10::numeric ^ ${shift}::int)
      WHERE "accountId" = ${id} AND "assumedCurrency" = ${assumedCurrency} AND currency <> ${currency}`;
  }
  if (count > 0) await markAllDaysStale(userId, tx);
  return count;
}

function markAssumed(tx: Tx, ids: string[]): Promise<void> {
  return writeAsJson(
    ids,
    (json) => tx.$executeRaw`
      UPDATE "Transaction" SET "assumedAmountMinor" = "amountMinor", "assumedCurrency" = currency
      WHERE id = ${anyOfIds(json)} AND "assumedCurrency" IS NULL`,
  );
}

/** The user says what an account's currency is. Nothing is converted: the figures stay as the bank wrote them. */
export async function chooseCurrency(tx: Tx, account: BankAccount, currency: string): Promise<void> {
  const where = {
    accountId: account.id,
    assumedCurrency: null,
    holders: { some: { import: { fingerprint: null } } },
  };
  if (!account.isCurrencyKnown) {
    // Version 0.1.0 did not mark its rows. Those in several currencies have stated them.
    const unmarked = await tx.transaction.findMany({ where, select: { id: true, currency: true } });
    const isOne = new Set(unmarked.map((row) => row.currency)).size === 1;
    await markAssumed(tx, isOne ? unmarked.map(({ id }) => id) : []);
  }
  const changed = await relabel(tx, account, currency, true);
  if (changed === 0 && currency !== account.currency)
    throw new AppError("conflict", "This account's files state their currency, so it cannot be changed.");
}

/** Call when the user's own currency changes: rows for which it was only assumed follow. Returns how many. */
export function followUserCurrency(userId: string, currency: string): Promise<number> {
  return transaction(userId, async (tx) => {
    const accounts = await tx.bankAccount.findMany({
      where: { userId, isCurrencyKnown: false, transactions: { some: { assumedCurrency: { not: null } } } },
    });
    let count = 0;
    for (const account of accounts) count += await relabel(tx, account, currency, false);
    return count;
  });
}

/** Takes in what a stored file shows about its account's currency. */
export async function learnCurrency(
  tx: Tx,
  account: BankAccount,
  file: { rows: Row[]; known: ImportPlan["known"]; isFirst: boolean; isScript: boolean },
): Promise<void> {
  const first = file.rows.find(({ assumedCurrency }) => assumedCurrency) ?? file.rows[0];
  if (!first) return;
  const known = file.known.filter(({ stored }) => stored.accountId === account.id);
  const isStated = !file.isScript && file.rows.every(({ assumedCurrency }) => !assumedCurrency);
  if (file.isFirst && (isStated || !account.isCurrencyKnown)) {
    await relabel(tx, account, first.currency, isStated);
    return;
  }
  const [pair] = known;
  if (!pair) return;
  if (isStated) {
    const isCorrection = pair.row.currency !== pair.stored.currency;
    if (!account.isCurrencyKnown || isCorrection) await relabel(tx, account, pair.row.currency, true);
    return;
  }
  const unmarked = known.filter(
    ({ row, stored }) =>
      row.assumedCurrency &&
      !stored.assumedCurrency &&
      [FIRST_CURRENCY, row.currency].includes(stored.currency),
  );
  if (unmarked.length === 0 || account.isCurrencyKnown) return;
  await markAssumed(
    tx,
    unmarked.map(({ stored }) => stored.id),
  );
  await relabel(tx, account, unmarked[0]?.row.currency ?? first.currency, false);
}
