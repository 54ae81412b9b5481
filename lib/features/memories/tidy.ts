import { toDecimal } from "@/lib/base/money";
import { merchantFromDescriptor } from "@/lib/catalog/merchants";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import type { UnknownMerchant } from "./contract";

const MOST_LISTED = 100;
const RECENT_DAYS = 90;
/** Other is worth a question once it is this share of recent spending, at this many merchants. */
const LARGE = { share: 0.15, merchants: 5 };

const IS_UNKNOWN = Prisma.sql`category = 'other' AND NOT "isCategoryChosen"`;

type Row = Omit<UnknownMerchant, "amount"> & { merchantId: string; minor: number };

/** A bare "PAYPAL INST XFER" is another shop each time. */
function namesNoShop({ merchant, descriptor }: Row): boolean {
  const written = descriptor === null ? null : merchantFromDescriptor(descriptor);
  return written?.isUnnamed === true && written.name === merchant;
}

const paymentsTo = (userId: string, merchantIds: string[]) => db().$queryRaw<Row[]>`
  SELECT id AS "memoryId", "merchantId", merchant, descriptor, currency::text, "amountMinor"::float8 AS minor,
    1 AS count, date::text AS "paidOn"
  FROM "Memory" WHERE "userId" = ${userId} AND ${IS_UNKNOWN} AND "refundOfId" IS NULL
    AND "merchantId" = ANY(${merchantIds}::text[]) ORDER BY abs("amountMinor") DESC, id LIMIT ${MOST_LISTED}`;

/** The merchants that are in Other because nobody knows better, by what was spent there. */
export async function listUnknownMerchants(userId: string): Promise<UnknownMerchant[]> {
  const rows = await db().$queryRaw<Row[]>`
    SELECT m.id AS "memoryId", m."merchantId", m.merchant, m.descriptor, sums.currency::text, minor, count, NULL AS "paidOn"
    FROM (
      SELECT "merchantId", currency, sum("amountMinor")::float8 AS minor, count(*)::int AS count, max(id) AS id
      FROM "Memory" WHERE "userId" = ${userId} AND ${IS_UNKNOWN} AND "refundOfId" IS NULL GROUP BY 1, 2
      ORDER BY abs(sum("amountMinor")) DESC, 1 LIMIT ${MOST_LISTED}) sums
    JOIN "Memory" m USING (id)`;
  const unnamed = rows.filter(namesNoShop).map(({ merchantId }) => merchantId);
  return [
    ...rows.filter(({ merchantId }) => !unnamed.includes(merchantId)),
    ...(await paymentsTo(userId, unnamed)),
  ]
    .sort((a, b) => Math.abs(b.minor) - Math.abs(a.minor) || a.merchant.localeCompare(b.merchant))
    .slice(0, MOST_LISTED)
    .map(({ minor, merchantId: _, ...row }) => ({ ...row, amount: toDecimal(minor, row.currency) }));
}

/** One row when Other is large in the latest months that have memories. */
export const largeOtherSql = (userId: string): Prisma.Sql => Prisma.sql`
  SELECT 'tidy up' FROM "Memory" WHERE "userId" = ${userId} AND "amountMinor" > 0
    AND date > (SELECT max(date) FROM "Memory" WHERE "userId" = ${userId} AND date <= current_date) - ${RECENT_DAYS}::int
  HAVING sum("amountMinor") FILTER (WHERE ${IS_UNKNOWN}) >= sum("amountMinor") * ${LARGE.share}::float8
    AND count(DISTINCT "merchantId") FILTER (WHERE ${IS_UNKNOWN}) >= ${LARGE.merchants}::int`;

export const isOtherLarge = async (userId: string): Promise<boolean> =>
  (await db().$queryRaw<unknown[]>(largeOtherSql(userId))).length > 0;
