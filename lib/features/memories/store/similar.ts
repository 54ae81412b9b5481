import { categoryOfSimilarName, startOf } from "@/lib/catalog/merchants";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import type { Tx } from "@/lib/platform/db";

/** Makes the function that gives, for one of these merchants, what the user chose for a similar name. */
export async function similarChoices(tx: Tx, userId: string, keys: string[]) {
  const starts = [...new Set(keys.map((key) => startOf({ key })))];
  const chosen =
    starts.length === 0
      ? []
      : await tx.$queryRaw<{ name: string; category: CategoryKey }[]>`
          SELECT m.merchant AS name, r.category FROM "MerchantRule" r, LATERAL (
            SELECT merchant FROM "Memory" WHERE "userId" = r."userId" AND "merchantKey" = r."merchantKey" LIMIT 1) m
          WHERE r."userId" = ${userId} AND r.category IS NOT NULL AND r."merchantKey" ^@ ANY(${starts}::text[])`;
  return chosen.length > 0 ? categoryOfSimilarName(chosen) : () => null;
}
