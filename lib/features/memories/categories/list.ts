import { AppError } from "@/lib/base/errors";
import { wordsOf } from "@/lib/base/text";
import { CATEGORIES, CATEGORY_LABELS, categorySchema } from "@/lib/catalog/categories";
import type { CategoryNames } from "@/lib/catalog/rules/subject";
import type { FiledShop } from "@/lib/catalog/rules/types";
import {
  type CategoryKey,
  survivorOf,
  type UserCategory,
  userCategorySchema,
} from "@/lib/catalog/user-categories";
import { db, type Tx } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";

export const MOST_CATEGORIES = 200;

/** A renamed category keeps its key, so a new one may find its own taken. */
export function keyFor(categories: UserCategory[], name: string): CategoryKey {
  const slug = [...wordsOf(name).join("-")].slice(0, 25).join("") || "category";
  for (let nth = 1; ; nth++) {
    const key = nth === 1 ? (`own-${slug}` as const) : (`own-${slug}-${nth}` as const);
    if (!categories.some((category) => category.key === key)) return key;
  }
}

/** The built-in categories as this user has them, and their own, by name. */
export async function listCategories(userId: string, tx: Tx = db()): Promise<UserCategory[]> {
  const stored = await tx.userCategory.findMany({ where: { userId } });
  const changed = stored.map(({ key, name, ...rest }) => {
    const builtIn = categorySchema.safeParse(key).data;
    return userCategorySchema.parse({
      ...rest,
      key,
      name: name ?? (builtIn ? CATEGORY_LABELS[builtIn] : key),
    });
  });
  const untouched = CATEGORIES.filter((key) => !stored.some((row) => row.key === key)).map((key) => ({
    key,
    name: CATEGORY_LABELS[key],
    isHidden: false,
    mergedInto: null,
  }));
  return [...untouched, ...changed].sort((a, b) => a.name.localeCompare(b.name, "en"));
}

export async function checkCategories(
  tx: Tx,
  userId: string,
  keys: (string | null | undefined)[],
): Promise<void> {
  const own = [...new Set(keys)].filter((key) => key && !categorySchema.safeParse(key).success).map(String);
  if (own.length > 0 && (await tx.userCategory.count({ where: { userId, key: { in: own } } })) < own.length)
    throw new AppError("invalid", "That category does not exist. Add it in Settings first.");
}

/** The names by which notes can speak of the categories that the user made, renamed or merged. */
export async function listCategoryNames(userId: string, tx: Tx = db()): Promise<CategoryNames> {
  const categories = await listCategories(userId, tx);
  const builtIn: Record<string, string> = CATEGORY_LABELS;
  return categories
    .filter(({ key, name, mergedInto }) => mergedInto || name !== builtIn[key])
    .map(({ key, name }) => ({ name, category: survivorOf(categories, key) }));
}

/** A text that changes whenever those names do. */
export const categoryNamesSql = (userId: string | Prisma.Sql): Prisma.Sql =>
  Prisma.sql`(SELECT string_agg(concat_ws(':', key, name, "mergedInto"), ' ' ORDER BY key) FROM "UserCategory" WHERE "userId" = ${userId})`;

/** The shops whose every purchase the user has put in a category that they made. */
export const filedShopsSql = (userId: string): Prisma.Sql => Prisma.sql`
  SELECT "merchantKey" AS shop, category FROM "MerchantRule" WHERE "userId" = ${userId} AND category LIKE 'own-%'
  UNION ALL SELECT merchant, category FROM "StandingChoice" WHERE "userId" = ${userId} AND category LIKE 'own-%'
    AND merchant IS NOT NULL AND num_nonnulls(text, "accountId", "minAmount", "maxAmount") = 0`;

export async function listFiledShops(userId: string): Promise<FiledShop[]> {
  const shops = await db().$queryRaw<FiledShop[]>(filedShopsSql(userId));
  const categories = shops.length > 0 ? await listCategories(userId) : [];
  return shops.map(({ shop, category }) => ({ shop, category: survivorOf(categories, category) }));
}
