import { latestBankDay } from "@/lib/features/bank/accounts";
import type { Facts } from "@/lib/features/checkout/evidence/facts";
import { db } from "@/lib/platform/db";
import type { User } from "@/lib/platform/db/generated/client";
import { UserCache } from "@/lib/platform/users/user-cache";
import { hasUnimportedCardPayments } from "./spending";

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
