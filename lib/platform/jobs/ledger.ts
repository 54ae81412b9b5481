import type { Day } from "@/lib/base/dates";
import type { Tx } from "@/lib/platform/db";
import { defineEvent, sendEvent } from ".";

export const ledgerStale = defineEvent("ledger/stale");

/**
 * Call in the transaction that adds, changes or removes purchases or bank rows on these days. Their
 * memories are then worked out again. For a record that moved, give both days.
 */
export async function ledgerChanged(
  { userId, days }: { userId: string; days: Day[] },
  tx: Tx,
): Promise<void> {
  if (days.length === 0) return;
  const sorted = days.toSorted();
  await tx.$executeRaw`
    INSERT INTO "Ledger" ("userId", "staleFrom", "staleUntil", changes)
    VALUES (${userId}, ${sorted[0]}::text::date, ${sorted.at(-1)}::text::date, 1)
    ON CONFLICT ("userId") DO UPDATE SET
      "staleFrom" = LEAST("Ledger"."staleFrom", excluded."staleFrom"),
      "staleUntil" = GREATEST("Ledger"."staleUntil", excluded."staleUntil"),
      changes = "Ledger".changes + 1`;
  await sendEvent(ledgerStale, { userId }, tx);
}
