import type { Day } from "@/lib/base/dates";
import type { Category } from "@/lib/catalog/categories";
import { db } from "@/lib/platform/db";

/** More than this in two years is a daily habit. */
const MOST_PAYMENTS = 250;

/** A memory, as the alerts see it. Its day is its bank row's, if it has one. */
export interface Payment {
  id: string;
  day: Day;
  minor: number;
  currency: string;
  merchant: string;
  merchantId: string;
  /** The built-in one, which says what kind of trade it is whatever the user files it under. */
  category: Category;
  descriptor: string | null;
  basis: string;
  accountId: string | null;
  transactionId: string | null;
  purchaseId: string | null;
  refundOfId: string | null;
  isToPerson: boolean;
}

interface PaymentsQuery {
  /** From this day: those with a receipt, and those that a merchant charged more than once. */
  recent: Day;
  /** From this day: refunds, and receipts of at least `largeMinor`. */
  since: Day;
  largeMinor: number;
  /** Of any age. */
  purchaseIds: string[];
}

/** Only the memories about which there could still be something to do, oldest first. */
export function listPayments(
  userId: string,
  { recent, since, largeMinor, purchaseIds }: PaymentsQuery,
): Promise<Payment[]> {
  return db().$queryRaw`
    SELECT id, "sourceDate"::text AS day, "amountMinor"::float8 AS minor, currency::text, merchant, "merchantId",
      "builtInCategory" AS category, descriptor, basis, "accountId", "transactionId", "purchaseId", "refundOfId",
      "personKey" IS NOT NULL AS "isToPerson"
    FROM "Memory" WHERE id = ANY(ARRAY(
      SELECT id FROM (
        SELECT id, "purchaseId", count(*) OVER (PARTITION BY "merchantId", "amountMinor") AS alike FROM "Memory"
        WHERE "userId" = ${userId} AND "sourceDate" >= ${recent}::text::date) latest
      WHERE alike > 1 OR "purchaseId" IS NOT NULL
      UNION SELECT id FROM "Memory" WHERE "userId" = ${userId} AND "sourceDate" >= ${since}::text::date
        AND ("amountMinor" < 0 OR ("purchaseId" IS NOT NULL AND "amountMinor" >= ${largeMinor}::bigint))
      UNION SELECT id FROM "Memory" WHERE "userId" = ${userId} AND "purchaseId" = ANY(${purchaseIds}::text[])))
    ORDER BY "sourceDate", id`;
}

export interface MerchantHistory {
  merchant: string;
  merchantId: string;
  currency: string;
  /** As the user has it, so that filing a merchant under Bills makes it one. */
  category: string;
  /** Oldest first. */
  payments: Pick<Payment, "id" | "day" | "minor" | "accountId" | "purchaseId">[];
}

/** What was paid to each merchant from one day to another, where that is not a daily habit. */
export async function listMerchantHistories(userId: string, from: Day, to: Day): Promise<MerchantHistory[]> {
  const [row] = await db().$queryRaw<{ histories: MerchantHistory[] | null }[]>`
    SELECT json_agg(h) AS histories FROM (
      SELECT mode() WITHIN GROUP (ORDER BY merchant) AS merchant, "merchantId", currency,
        mode() WITHIN GROUP (ORDER BY category) AS category,
        json_agg(json_build_object('id', id, 'day', date, 'minor', "amountMinor", 'accountId', "accountId", 'purchaseId', "purchaseId")
          ORDER BY date, id) AS payments
      FROM "Memory"
      WHERE "userId" = ${userId} AND date BETWEEN ${from}::text::date AND ${to}::text::date AND "amountMinor" > 0
        AND category NOT IN ('coffee', 'dining', 'cash')
      GROUP BY "merchantId", currency HAVING count(*) <= ${MOST_PAYMENTS} AND (count(*) > 1 OR count("purchaseId") > 0)) h`;
  return row?.histories ?? [];
}
