import { addDays, type Day } from "@/lib/base/dates";
import { latestBankDay, listTransactionIds } from "@/lib/features/bank";
import { db } from "@/lib/platform/db";
import type { User } from "@/lib/platform/db/generated/client";
import { UserCache } from "@/lib/platform/users/user-cache";
import { inOrder } from "./reconcile/dated";
import { transferLegs } from "./reconcile/duplicate-charges";
import { readCharges } from "./store/load";
import { hasMemorySql } from "./view";

/** A card's bill comes every month, so this many days hold at least one. */
const BILLING_DAYS = 45;

/** Whether the latest bank rows pay off a card whose own rows are missing, so that its spending is invisible. */
export async function hasUnimportedCardPayments(userId: string): Promise<boolean> {
  const latest = await latestBankDay(userId);
  if (!latest) return false;
  const since = addDays(latest, -BILLING_DAYS);
  const ids = await listTransactionIds(userId, { since, except: hasMemorySql("transactionId") });
  const uncounted = (await readCharges(userId, { ids })).sort(inOrder);
  const arrived = new Set(transferLegs(uncounted));
  return uncounted.some((row) => row.role === "card_payment" && row.minor > 0 && !arrived.has(row));
}

interface Coverage {
  latestBankDay: Day | null;
  hasUnimportedCard: boolean;
}

const cache = new UserCache<Coverage>();

/** How far the bank data can be trusted. Worked out again when records change, and once their memories are formed. */
export async function bankCoverage({ id: userId, createdAt }: User): Promise<Coverage> {
  const stale = await db().staleDays.findUnique({ where: { userId } });
  // An owner who deletes their account keeps their id, and its changes are counted afresh.
  const edition = [createdAt.getTime(), stale?.changes, stale?.from === null];
  return cache.get(userId, edition, async () => ({
    latestBankDay: await latestBankDay(userId),
    hasUnimportedCard: await hasUnimportedCardPayments(userId),
  }));
}
