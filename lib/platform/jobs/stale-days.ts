import type { Day } from "@/lib/base/dates";
import type { Tx } from "@/lib/platform/db";
import { defineEvent, sendEvent } from ".";

export const daysStale = defineEvent("memories/days-stale");

/**
 * Call in the transaction that adds, changes or removes purchases or bank rows on these days. Their
 * memories are then worked out again. For a record that moved, give both days.
 */
export async function markDaysStale(
  { userId, days }: { userId: string; days: Day[] },
  tx: Tx,
): Promise<void> {
  if (days.length === 0) return;
  const sorted = days.toSorted();
  await tx.$executeRaw`
    INSERT INTO "StaleDays" ("userId", "from", "until", changes)
    VALUES (${userId}, ${sorted[0]}::text::date, ${sorted.at(-1)}::text::date, 1)
    ON CONFLICT ("userId") DO UPDATE SET
      "from" = LEAST("StaleDays"."from", excluded."from"),
      "until" = GREATEST("StaleDays"."until", excluded."until"),
      "nextFrom" = LEAST("StaleDays"."nextFrom", excluded."from"),
      "nextUntil" = GREATEST("StaleDays"."nextUntil", excluded."until"),
      changes = "StaleDays".changes + 1`;
  await sendEvent(daysStale, { userId }, tx);
}

export const ALL_DAYS: Day[] = ["1970-01-01", "2199-12-31"];

/** For when any record may have changed. */
export const markAllDaysStale = (userId: string, tx: Tx): Promise<void> =>
  markDaysStale({ userId, days: ALL_DAYS }, tx);
