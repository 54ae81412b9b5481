import { CURRENCIES_BY_DECIMALS } from "@/lib/base/money";
import { merchantFromName } from "@/lib/catalog/merchants";
import { Prisma } from "@/lib/platform/db/generated/client";
import { type Filters, NONE } from "./contract";

/** Any spelling finds all of a merchant's memories, and so does its id. */
export const isOfMerchant = (
  userId: string,
  name: string,
) => Prisma.sql`m."merchantId" = ANY(${name}::text || ARRAY(
  SELECT DISTINCT "merchantId" FROM "Memory"
  WHERE "userId" = ${userId} AND ("merchantKey" = ${merchantFromName(name).key} OR merchant = ${name})))`;

const isInCategory = (category: string) => Prisma.sql`CASE WHEN m."isMixed"
  THEN jsonb_path_exists(m.parts, '$[*] ? (@.category == $key && @.minor != 0)', jsonb_build_object('key', ${category}::text))
  ELSE m.category = ${category} END`;

/** The size of memory `m`, in whole units of its currency. */
export const SIZE = Prisma.sql`abs(m."amountMinor") / CASE ${Prisma.join(
  [...CURRENCIES_BY_DECIMALS].map(
    ([decimals, codes]) =>
      Prisma.sql`WHEN m.currency = ANY(${[...codes]}::text[]) THEN ${10 ** decimals}::numeric`,
  ),
  " ",
)} ELSE 100 END`;

/** Conditions on memories `m`, for every filter but the search. */
export function conditionOf(userId: string, filters: Filters): Prisma.Sql {
  const { from, to, category, pile, merchant, currency, account, tag, min, max } = filters;
  const conditions = [
    Prisma.sql`m."userId" = ${userId}`,
    from && Prisma.sql`m.date >= ${from}::text::date`,
    to && Prisma.sql`m.date <= ${to}::text::date`,
    currency && Prisma.sql`m.currency = ${currency}`,
    account &&
      (account === NONE ? Prisma.sql`m."accountId" IS NULL` : Prisma.sql`m."accountId" = ${account}`),
    category && isInCategory(category),
    pile && (pile === "unsorted" ? Prisma.sql`m.pile IS NULL` : Prisma.sql`m.pile::text = ${pile}`),
    tag && (tag === NONE ? Prisma.sql`m.tags = '{}'` : Prisma.sql`${tag} = ANY(m.tags)`),
    merchant && isOfMerchant(userId, merchant),
    min && Prisma.sql`${SIZE} >= ${min}::text::numeric`,
    max && Prisma.sql`${SIZE} <= ${max}::text::numeric`,
  ];
  return Prisma.join(conditions.filter(Boolean), " AND ");
}
