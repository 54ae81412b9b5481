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

/** Every key of this memory's merchant. */
export async function keysOfMerchant(tx: Tx, { userId, merchantId, merchantKey }: Memory): Promise<string[]> {
  const aliases = await tx.merchantAlias.findMany({ where: { userId, merchantId } });
  return [...new Set([merchantKey, ...aliases.map(({ key }) => key)])];
}
