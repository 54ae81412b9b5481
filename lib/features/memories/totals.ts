import { type Day, monthOf } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import { db } from "@/lib/platform/db";
import type { Pile } from "./contract";

const TREND_MONTHS = 12;
const TOP_MERCHANTS = 5;
const ORBS_A_DAY = 3;

export type PileName = Pile | "unsorted";

export interface Period {
  from: Day;
  to: Day;
}

/** One month in one currency, net of refunds. */
export interface MonthTotal extends Period {
  spent: Money;
  piles: Record<PileName, number>;
}

interface MonthSum {
  from: Day;
  currency: string;
  pile: PileName;
  minor: number;
  count: number;
}

export interface MerchantTotal {
  name: string;
  spent: Money;
  count: number;
}

export interface DayMemory {
  id: string;
  date: Day;
  description: string;
  pile: Pile | null;
  minor: number;
}

/** The last twelve months, or for an older month the twelve that end with it. */
export function trendMonths(month: Period, latest: Day): Period[] {
  const last =
    month.from >= monthOf(latest, 1 - TREND_MONTHS).from && month.from <= latest ? latest : month.from;
  return Array.from({ length: TREND_MONTHS }, (_, index) => monthOf(last, index + 1 - TREND_MONTHS));
}

export function sumByMonth(userId: string, { from, to }: Period): Promise<MonthSum[]> {
  return db().$queryRaw`
    SELECT to_char(month, 'YYYY-MM-DD') AS "from", currency::text, COALESCE(pile::text, 'unsorted') AS pile, minor, count
    FROM (
      SELECT date_trunc('month', date::timestamp) AS month, currency, pile,
        sum("amountMinor")::float8 AS minor, count(*)::int AS count
      FROM "Memory" WHERE "userId" = ${userId} AND date BETWEEN ${from}::text::date AND ${to}::text::date
      GROUP BY 1, 2, 3
    ) sums`;
}

export function totalIn(sums: MonthSum[], month: Period, currency: string): MonthTotal {
  const piles = { need: 0, want: 0, cut: 0, unsorted: 0 };
  for (const sum of sums)
    if (sum.from === month.from && sum.currency === currency) piles[sum.pile] += sum.minor;
  return {
    ...month,
    piles,
    spent: { minor: piles.need + piles.want + piles.cut + piles.unsorted, currency },
  };
}

/** The most used first. Amounts in different currencies cannot be compared, so purchases are counted. */
export function currenciesIn(sums: MonthSum[]): string[] {
  const counts = new Map<string, number>();
  for (const { currency, count } of sums) counts.set(currency, (counts.get(currency) ?? 0) + count);
  return [...counts]
    .sort(([a, ofA], [b, ofB]) => ofB - ofA || a.localeCompare(b))
    .map(([currency]) => currency);
}

export async function spentIn(userId: string, { from, to }: Period, currency: string): Promise<Money | null> {
  const [row] = await db().$queryRaw<{ minor: number | null }[]>`
    SELECT sum("amountMinor")::float8 AS minor FROM "Memory"
    WHERE "userId" = ${userId} AND date BETWEEN ${from}::text::date AND ${to}::text::date AND currency = ${currency}`;
  return typeof row?.minor === "number" ? { minor: row.minor, currency } : null;
}

export async function topMerchants(
  userId: string,
  { from, to }: Period,
  currency: string,
): Promise<MerchantTotal[]> {
  const rows = await db().$queryRaw<{ name: string; minor: number; count: number }[]>`
    SELECT mode() WITHIN GROUP (ORDER BY merchant) AS name, sum("amountMinor")::float8 AS minor, count(*)::int AS count
    FROM "Memory"
    WHERE "userId" = ${userId} AND date BETWEEN ${from}::text::date AND ${to}::text::date AND currency = ${currency}
    GROUP BY "merchantId" HAVING sum("amountMinor") > 0
    ORDER BY minor DESC, name LIMIT ${TOP_MERCHANTS}`;
  return rows.map(({ name, minor, count }) => ({ name, count, spent: { minor, currency } }));
}

/** The few largest memories of each day, largest first. */
export function largestByDay(userId: string, { from, to }: Period, currency: string): Promise<DayMemory[]> {
  return db().$queryRaw`
    SELECT id, to_char(date, 'YYYY-MM-DD') AS date, description, pile::text, "amountMinor"::float8 AS minor
    FROM (
      SELECT id, date, description, pile, "amountMinor",
        row_number() OVER (PARTITION BY date ORDER BY abs("amountMinor") DESC, id) AS place
      FROM "Memory"
      WHERE "userId" = ${userId} AND date BETWEEN ${from}::text::date AND ${to}::text::date AND currency = ${currency}
    ) ranked
    WHERE place <= ${ORBS_A_DAY} ORDER BY place`;
}

/** The days of the first memory, and of the latest up to today. Null when there is none that early. */
export async function rememberedDays(userId: string, today: Day): Promise<Period | null> {
  const [row] = await db().$queryRaw<{ from: Day | null; to: Day | null }[]>`
    SELECT to_char(min(date), 'YYYY-MM-DD') AS "from", to_char(max(date), 'YYYY-MM-DD') AS "to"
    FROM "Memory" WHERE "userId" = ${userId} AND date <= ${today}::text::date`;
  return row?.from && row.to ? { from: row.from, to: row.to } : null;
}
