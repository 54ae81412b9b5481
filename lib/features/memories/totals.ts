import { sumOf } from "@/lib/base/collections";
import { type Day, monthOf } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import { db } from "@/lib/platform/db";
import type { Filters, Pile } from "./contract";
import { conditionOf } from "./filters";
import { searchOf } from "./search";
import { type Sum, sumMemories } from "./sums";

const TREND_MONTHS = 12;
const TOP_MERCHANTS = 5;
const ORBS_A_DAY = 3;

export type PileName = Pile | "unsorted";

export interface Period {
  from: Day;
  to: Day;
}

/** In one currency, net of refunds. */
export interface Total {
  spent: Money;
  piles: Record<PileName, number>;
}

export interface MonthTotal extends Period, Total {}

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

/** `sums` are by pile, and maybe more. */
export function totalIn(sums: Sum[], currency: string): Total {
  const own = sums.filter((sum) => sum.currency === currency);
  const of = (pile: PileName) => sumOf(own.filter(({ keys }) => keys[0] === pile).map(({ minor }) => minor));
  return {
    piles: { need: of("need"), want: of("want"), cut: of("cut"), unsorted: of("unsorted") },
    spent: { minor: sumOf(own.map(({ minor }) => minor)), currency },
  };
}

/** The most used first. Amounts in different currencies cannot be compared, so purchases are counted. */
export function currenciesIn(sums: Sum[], preferred?: string): string[] {
  const counts = new Map<string, number>();
  for (const { currency, count } of sums) counts.set(currency, (counts.get(currency) ?? 0) + count);
  return [...counts]
    .sort(
      ([a, ofA], [b, ofB]) =>
        ofB - ofA || Number(b === preferred) - Number(a === preferred) || a.localeCompare(b),
    )
    .map(([currency]) => currency);
}

export async function topMerchants(
  userId: string,
  filters: Filters & { currency: string },
): Promise<MerchantTotal[]> {
  return (await sumMemories(userId, filters, ["merchant"]))
    .filter(({ minor }) => minor > 0)
    .sort((a, b) => b.minor - a.minor || a.merchant.localeCompare(b.merchant))
    .slice(0, TOP_MERCHANTS)
    .map(({ merchant: name, minor, currency, count }) => ({ name, count, spent: { minor, currency } }));
}

/** The few largest memories of each day, largest first. */
export async function largestByDay(userId: string, filters: Filters): Promise<DayMemory[]> {
  return db().$queryRaw`
    SELECT id, to_char(date, 'YYYY-MM-DD') AS date, description, pile::text, "amountMinor"::float8 AS minor
    FROM (
      SELECT id, date, description, pile, "amountMinor",
        row_number() OVER (PARTITION BY date ORDER BY abs("amountMinor") DESC, id) AS place
      FROM "Memory" m WHERE ${conditionOf(userId, filters)} AND ${await searchOf(userId, filters.q)}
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
