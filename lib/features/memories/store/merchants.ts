import { type CategoryKey, categoryKeySchema } from "@/lib/catalog/user-categories";
import type { Tx } from "@/lib/platform/db";
import type { Memory } from "@/lib/platform/db/generated/client";
import { applyMerchantRules } from "./overrides";

type Spellings = Pick<Memory, "merchantKey" | "receiptKey">;

/** Joins the keys that any match ties together. Each group is known by its first key in alphabetical order. */
function identitiesOf(matches: Spellings[]): Map<string, string> {
  const groups = new Map<string, string[]>();
  for (const { merchantKey, receiptKey } of matches) {
    const keys = [merchantKey, receiptKey ?? merchantKey].flatMap((key) => groups.get(key) ?? key);
    const group = [...new Set(keys)].sort();
    for (const key of group) groups.set(key, group);
  }
  return new Map([...groups].map(([key, [first = key]]) => [key, first]));
}

/** Gives one identity to the bank's and the receipts' spellings of each merchant, and shares their rules. */
export async function settleMerchants(tx: Tx, userId: string): Promise<void> {
  const matches = await tx.memory.groupBy({
    by: ["merchantKey", "receiptKey"],
    where: { userId, receiptKey: { not: null } },
  });
  const wanted = identitiesOf(matches);
  const aliases = await tx.merchantAlias.findMany({ where: { userId } });
  const stored = new Map(aliases.map(({ key, merchantId }) => [key, merchantId]));
  const moved = [...new Set([...wanted.keys(), ...stored.keys()])].filter(
    (key) => wanted.get(key) !== stored.get(key),
  );
  if (moved.length === 0) return;
  await tx.merchantAlias.deleteMany({ where: { userId } });
  await tx.merchantAlias.createMany({
    data: [...wanted].map(([key, merchantId]) => ({ userId, key, merchantId })),
  });
  await tx.$executeRaw`
    UPDATE "Memory" m SET "merchantId" = COALESCE(
      (SELECT "merchantId" FROM "MerchantAlias" WHERE "userId" = m."userId" AND key = m."merchantKey"), m."merchantKey")
    WHERE "userId" = ${userId} AND "merchantKey" = ANY(${moved}::text[])`;
  const touched = new Set(moved.flatMap((key) => [wanted.get(key), stored.get(key)]));
  const fellows = [...wanted].filter(([, merchantId]) => touched.has(merchantId)).map(([key]) => key);
  await applyMerchantRules(tx, userId, [...moved, ...fellows]);
}

/** Every key of these memories' merchants. */
export async function keysOfMerchant(
  tx: Tx,
  userId: string,
  memories: Pick<Memory, "merchantId" | "merchantKey">[],
): Promise<string[]> {
  const merchantId = { in: memories.map((memory) => memory.merchantId) };
  const aliases = await tx.merchantAlias.findMany({ where: { userId, merchantId } });
  return [...new Set([...memories.map(({ merchantKey }) => merchantKey), ...aliases.map(({ key }) => key)])];
}

export async function latestRule(tx: Tx, userId: string, keys: string[]) {
  const rule = await tx.merchantRule.findFirst({
    where: { userId, merchantKey: { in: keys } },
    orderBy: [{ editedAt: "desc" }, { merchantKey: "asc" }],
  });
  return rule && { category: categoryKeySchema.nullable().parse(rule.category), at: rule.editedAt.getTime() };
}

/** The rule is stored under each of the merchant's keys, so that it stays with all of them if they come apart. */
export async function setMerchantRule(
  tx: Tx,
  userId: string,
  { keys, ...rule }: { keys: string[]; category: CategoryKey | null; editedAt: Date },
): Promise<void> {
  await tx.merchantRule.deleteMany({ where: { userId, merchantKey: { in: keys } } });
  await tx.merchantRule.createMany({
    data: [...new Set(keys)].map((merchantKey) => ({ userId, merchantKey, ...rule })),
  });
}
