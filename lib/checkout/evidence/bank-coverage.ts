import { latestBankDay } from "@/lib/bank/accounts";
import { db } from "@/lib/db";
import { hasUnimportedCardPayments } from "@/lib/memories/spending";
import { UserCache } from "@/lib/notes/user-cache";
import type { Facts } from "./facts";

type Coverage = Pick<Facts, "latestBankDay" | "hasUnimportedCard">;

const cache = new UserCache<Coverage>();

/** How far the bank data can be trusted. Worked out again when the ledger changes, and once its memories are formed. */
export async function bankCoverage(userId: string): Promise<Coverage> {
  const ledger = await db().ledger.findUnique({
    where: { userId },
    select: { changes: true, staleFrom: true },
  });
  return cache.get(userId, [ledger?.changes, ledger?.staleFrom === null], async () => ({
    latestBankDay: await latestBankDay(userId),
    hasUnimportedCard: await hasUnimportedCardPayments(userId),
  }));
}
