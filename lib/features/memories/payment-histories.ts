import { addDays, type Day } from "@/lib/base/dates";
import type { Category } from "@/lib/catalog/categories";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { findRecurring, type MerchantHistory, type Recurring } from "./recurring";

/** Long enough to hold two yearly charges until the third is due. */
const HISTORY_DAYS = 750;
/** More than this in that time is a daily habit. */
const MOST_PAYMENTS = 250;
/** The same coffee every Monday is regular, but nothing that renews. */
const HABITS: Category[] = ["coffee", "dining", "cash"];

/** Price rises first, then by the day that they are due. */
export async function listRecurring(userId: string, latest: Day): Promise<Recurring[]> {
  const histories = await db().$queryRaw<MerchantHistory[]>`
    SELECT mode() WITHIN GROUP (ORDER BY merchant) AS merchant, currency::text,
      mode() WITHIN GROUP (ORDER BY category) AS category,
      json_agg(json_build_object('day', date, 'minor', "amountMinor") ORDER BY date) AS payments
    FROM "Memory"
    WHERE "userId" = ${userId} AND date BETWEEN ${addDays(latest, -HISTORY_DAYS)}::text::date AND ${latest}::text::date
      AND "amountMinor" > 0 AND category NOT IN (${Prisma.join(HABITS)})
    GROUP BY "merchantId", currency HAVING count(*) BETWEEN 2 AND ${MOST_PAYMENTS}`;
  return histories
    .flatMap((history) => findRecurring(history, latest))
    .sort(
      (a, b) => Number(b.roseFrom !== null) - Number(a.roseFrom !== null) || a.next.localeCompare(b.next),
    );
}
