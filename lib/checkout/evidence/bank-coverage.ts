import { latestBankDay } from "@/lib/bank/accounts";
import { db } from "@/lib/db";
import type { User } from "@/lib/db/generated/client";
import { hasUnimportedCardPayments } from "@/lib/memories/spending";
import { UserCache } from "@/lib/runtime/user-cache";
import { type Facts } from "./facts";

type Coverage = Pick<Facts, "latestBankDay" | "hasUnimportedCard">;

const cache = new UserCache<Coverage>();

/** How far the bank data can be trusted. Worked out again when the ledger changes, and once its memories are formed. */
export async function bankCoverage({ id: userId, createdAt }: User): Promise<Coverage> {
  const ledger = await db().ledger.findUnique({
    where: { userId },
    select: { changes: true, staleFrom: true },
  });
  // An owner who deletes their account keeps their id, and its changes are counted afresh.
  const edition = [createdAt.getTime(), ledger?.changes, ledger?.staleFrom === null];
  return cache.get(userId, edition, async () => ({
    latestBankDay: await latestBankDay(userId),
    hasUnimportedCard: await hasUnimportedCardPayments(userId),
  }));
}
