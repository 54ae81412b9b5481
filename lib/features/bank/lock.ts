import { notFound } from "@/lib/base/errors";
import { lockUser, type Tx, transaction } from "@/lib/platform/db";
import type { BankAccount } from "@/lib/platform/db/generated/client";

export const BANK_LOCK = "bank";

export interface AccountRef {
  userId: string;
  accountId: string;
}

export async function requireAccount(tx: Tx, { userId, accountId }: AccountRef): Promise<BankAccount> {
  const account = await tx.bankAccount.findFirst({ where: { id: accountId, userId } });
  if (!account) throw notFound("account");
  return account;
}

/** A transaction in which no other changes this user's bank rows. */
export function withBankLock<Result>(userId: string, work: (tx: Tx) => Promise<Result>): Promise<Result> {
  return transaction(async (tx) => {
    await lockUser(tx, userId, BANK_LOCK);
    return work(tx);
  });
}
