import { notFound } from "@/lib/base/errors";
import type { Tx } from "@/lib/platform/db";
import type { BankAccount } from "@/lib/platform/db/generated/client";

export interface AccountRef {
  userId: string;
  accountId: string;
}

export async function requireAccount(tx: Tx, { userId, accountId }: AccountRef): Promise<BankAccount> {
  const account = await tx.bankAccount.findFirst({ where: { id: accountId, userId } });
  if (!account) throw notFound("account");
  return account;
}
