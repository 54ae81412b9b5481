import type { Tx } from "@/lib/platform/db";
import { dateOfDay } from "../reconcile/dated";
import type { Charge } from "../reconcile/types";
import type { Span } from "../reconcile/windows";

/** Makes these rows the income of the span's days, writing only what differs. Null stands for all days. */
export async function writeIncome(
  tx: Tx,
  userId: string,
  span: Span | null,
  income: Charge[],
): Promise<void> {
  const [from, until] = span ? [dateOfDay(span.from), dateOfDay(span.until)] : [null, null];
  const rows = income.map(({ id, accountId, date, minor, currency }) => ({
    transactionId: id,
    accountId,
    date,
    amountMinor: -minor,
    currency,
  }));
  await tx.$executeRaw`
    WITH wanted AS (SELECT * FROM jsonb_populate_recordset(NULL::"Income", ${JSON.stringify(rows)}::text::jsonb)),
      gone AS (
        DELETE FROM "Income" WHERE "userId" = ${userId} AND "transactionId" NOT IN (SELECT "transactionId" FROM wanted)
          AND date BETWEEN COALESCE(${from?.toISOString() ?? null}::text::date, '-infinity')
            AND COALESCE(${until?.toISOString() ?? null}::text::date, 'infinity'))
    INSERT INTO "Income" AS i ("transactionId", "userId", "accountId", date, "amountMinor", currency)
    SELECT "transactionId", ${userId}, "accountId", date, "amountMinor", currency FROM wanted
    ON CONFLICT ("transactionId") DO UPDATE
      SET "accountId" = excluded."accountId", date = excluded.date, "amountMinor" = excluded."amountMinor", currency = excluded.currency
      WHERE i IS DISTINCT FROM excluded`;
}
