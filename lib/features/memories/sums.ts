import type { Day } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import { shareOut } from "@/lib/base/shares";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { type Filters, type Grouping, NONE, type Pile } from "./contract";
import { conditionOf } from "./filters";
import { searchOf } from "./search";
import { type Part, sharesOf } from "./shown/parts";

/** Gives sums in one currency. Null where there is no rate. */
export interface Exchange {
  currency: string;
  convert: (money: Money, day: Day) => number | null;
}

export interface Sum extends Money {
  /** One for each grouping that was asked for, in that order. A month's is as in 2026-03. */
  keys: string[];
  count: number;
  /** Some of it was converted at a day's rate. */
  isApproximate: boolean;
  /** When grouped by merchant, its commonest spelling. */
  merchant: string;
}

/** Memories that are alike in all that was asked for. */
interface Bucket extends Money {
  count: number;
  category?: CategoryKey;
  merchantId?: string;
  merchant?: string;
  date?: Day;
  accountId?: string | null;
  tags?: string[];
  pile?: Pile | null;
  /** For a memory that must be divided or converted, and so stands alone. */
  lone: {
    day: Day;
    parts: Part[] | null;
    originalMinor: number | null;
    originalCurrency: string | null;
  } | null;
}

const COLUMNS: Record<Grouping, string[]> = {
  category: ["category"],
  merchant: ['"merchantId"', "merchant"],
  month: ["date"],
  account: ['"accountId"'],
  tag: ["tags"],
  pile: ["pile"],
};

const KEYS: Record<Grouping, (bucket: Bucket) => string[]> = {
  category: ({ category = "" }) => [category],
  merchant: ({ merchantId = "" }) => [merchantId],
  month: ({ date = "" }) => [date.slice(0, 7)],
  account: ({ accountId }) => [accountId ?? NONE],
  tag: ({ tags }) => (tags?.length ? tags : [NONE]),
  pile: ({ pile }) => [pile ?? "unsorted"],
};

async function loadBuckets(
  userId: string,
  filters: Filters,
  by: Grouping[],
  exchange?: Exchange,
): Promise<Bucket[]> {
  const columns = Prisma.raw(["currency", ...by.flatMap((grouping) => COLUMNS[grouping])].join(", "));
  const isDivided = Prisma.raw(by.includes("category") || filters.category ? '"isMixed"' : "false");
  const isForeign = exchange ? Prisma.sql`currency <> ${exchange.currency}` : Prisma.sql`false`;
  const [row] = await db().$queryRaw<{ buckets: Bucket[] | null }[]>`
    SELECT json_agg(b) AS buckets FROM (
      SELECT CASE WHEN ${isDivided} OR ${isForeign} THEN jsonb_build_object('id', id, 'day', date,
          'parts', CASE WHEN ${isDivided} THEN parts END, 'originalMinor', "originalMinor", 'originalCurrency', "originalCurrency")
        END AS lone, ${columns}, sum("amountMinor") AS minor, count(*) AS count
      FROM "Memory" m WHERE ${conditionOf(userId, filters)} AND ${await searchOf(userId, filters.q)}
      GROUP BY 1, ${columns}) b`;
  return row?.buckets ?? [];
}

/** Where the bank says what a purchase cost in the wanted currency, that is used, and is exact. */
function exchanged(bucket: Bucket, exchange?: Exchange): Money & { isApproximate: boolean } {
  const { lone, minor, currency } = bucket;
  const unchanged = { minor, currency, isApproximate: false };
  if (!exchange || !lone || currency === exchange.currency) return unchanged;
  const stated = lone.originalCurrency === exchange.currency ? lone.originalMinor : null;
  const converted = stated === null ? exchange.convert(bucket, lone.day) : stated * Math.sign(minor);
  return converted === null
    ? unchanged
    : { minor: converted, currency: exchange.currency, isApproximate: stated === null };
}

/** A memory is converted whole and divided after, so that its shares add up to it in any currency. */
function divided(bucket: Bucket, filters: Filters, exchange?: Exchange) {
  const whole = { ...bucket, ...exchanged(bucket, exchange) };
  if (!bucket.lone?.parts) return [whole];
  const shares = [...sharesOf(bucket.lone.parts)];
  const minors = shareOut(
    whole.minor,
    shares.map(([, minor]) => Math.abs(minor)),
  );
  return shares
    .map(([category], index) => ({ ...whole, category, minor: minors[index] ?? 0 }))
    .filter(({ category }) => !filters.category || category === filters.category);
}

/**
 * What the memories that pass the filters add up to, for each currency and each key of the groupings. Every figure
 * of spending comes from here. With a category, only that category's part of a mixed memory counts.
 */
export async function sumMemories(
  userId: string,
  filters: Filters,
  by: Grouping[] = [],
  exchange?: Exchange,
): Promise<Sum[]> {
  const sums = new Map<string, Sum>();
  const buckets = (await loadBuckets(userId, filters, by, exchange)).sort(
    (a, b) => b.count - a.count || (a.merchant ?? "").localeCompare(b.merchant ?? ""),
  );
  for (const share of buckets.flatMap((bucket) => divided(bucket, filters, exchange))) {
    const { currency, merchant = "" } = share;
    let keyLists: string[][] = [[]];
    for (const grouping of by)
      keyLists = keyLists.flatMap((keys) => KEYS[grouping](share).map((key) => [...keys, key]));
    for (const keys of keyLists) {
      const id = JSON.stringify([currency, keys]);
      const sum = sums.get(id) ?? { keys, currency, merchant, minor: 0, count: 0, isApproximate: false };
      sum.minor += share.minor;
      sum.count += share.count;
      sum.isApproximate ||= share.isApproximate;
      sums.set(id, sum);
    }
  }
  return [...sums.values()];
}
