import { AppError, notFound } from "@/lib/base/errors";
import { merchantFromName } from "@/lib/catalog/merchants";
import { categoryKeySchema } from "@/lib/catalog/user-categories";
import { db, type Tx } from "@/lib/platform/db";
import { markAllDaysStale } from "@/lib/platform/jobs/stale-days";
import { checkCategories } from "../categories/list";
import type { Choice, NewChoice } from "../contract";
import { isOfMerchant } from "../filters";
import { keysOfMerchant, latestRule, setMerchantRule } from "../store/merchants";
import { applyMerchantRules } from "../store/overrides";
import { changeMemories } from "../store/state";
import { loadStandingChoices, toChoice } from "./stored";

const MOST_CHOICES = 500;
/** Begins the id of a category that was chosen for a merchant on one of its memories. */
const OF_MERCHANT = "merchant:";

/** All the keys that memories of this name have, and the one that a first memory would. */
export async function keysOfName(tx: Tx, userId: string, name: string): Promise<string[]> {
  const known = await tx.$queryRaw<{ merchantId: string; merchantKey: string }[]>`
    SELECT DISTINCT "merchantId", "merchantKey" FROM "Memory" m WHERE "userId" = ${userId} AND ${isOfMerchant(userId, name)}`;
  return [...new Set([merchantFromName(name).key, ...(await keysOfMerchant(tx, userId, known))])];
}

async function listMerchantRules(userId: string): Promise<Choice[]> {
  const rules = await db().$queryRaw<{ key: string; merchant: string; category: string | null }[]>`
    SELECT DISTINCT ON (m."merchantId") r."merchantKey" AS key, m.merchant, r.category FROM "MerchantRule" r, LATERAL (
      SELECT merchant, "merchantId" FROM "Memory" WHERE "userId" = r."userId" AND "merchantKey" = r."merchantKey"
      ORDER BY date DESC LIMIT 1) m
    WHERE r."userId" = ${userId} ORDER BY m."merchantId", r."editedAt" DESC, r."merchantKey"`;
  return rules.flatMap(({ key, merchant, category }) =>
    category
      ? { id: OF_MERCHANT + key, when: { merchant }, set: { category: categoryKeySchema.parse(category) } }
      : [],
  );
}

/** Those that were written, newest first, and then each merchant's category. */
export async function listChoices(userId: string): Promise<Choice[]> {
  const written = (await loadStandingChoices(userId)).map(({ id, when, set }) => ({ id, when, set }));
  return [...written.reverse(), ...(await listMerchantRules(userId))];
}

/** A category that was chosen for a merchant follows it to its new name, unless that name has one. */
async function carryRule(tx: Tx, userId: string, keys: string[], name: string): Promise<void> {
  const newKeys = [merchantFromName(name).key];
  const [rule, existing] = [await latestRule(tx, userId, keys), await latestRule(tx, userId, newKeys)];
  const isTaken =
    existing ||
    (await tx.memory.findFirst({ where: { userId, merchantKey: { in: newKeys } }, select: { id: true } }));
  if (rule?.category && !isTaken)
    await setMerchantRule(tx, userId, {
      keys: newKeys,
      category: rule.category,
      editedAt: new Date(rule.at),
    });
}

async function removeMerchantRule(tx: Tx, userId: string, merchantKey: string): Promise<void> {
  const alias = await tx.merchantAlias.findUnique({ where: { userId_key: { userId, key: merchantKey } } });
  const keys = await keysOfMerchant(tx, userId, [
    { merchantKey, merchantId: alias?.merchantId ?? merchantKey },
  ]);
  const rule = await latestRule(tx, userId, keys);
  if (!rule?.category) throw notFound("choice");
  await setMerchantRule(tx, userId, {
    keys,
    category: null,
    editedAt: new Date(Math.max(Date.now(), rule.at + 1)),
  });
  await applyMerchantRules(tx, userId, keys);
}

async function remove(tx: Tx, userId: string, id: string): Promise<void> {
  if (id.startsWith(OF_MERCHANT)) return removeMerchantRule(tx, userId, id.slice(OF_MERCHANT.length));
  const { count } = await tx.standingChoice.deleteMany({ where: { id, userId } });
  if (count === 0) throw notFound("choice");
  await markAllDaysStale(userId, tx);
}

/** Adds a choice, in place of another if that is named. Memories follow once they are reconciled. */
export function saveChoice(userId: string, { when, set }: NewChoice, replacedId?: string): Promise<Choice> {
  return changeMemories(userId, async (tx) => {
    await checkCategories(tx, userId, [set.category]);
    const others = await loadStandingChoices(userId, tx);
    const replaced = others.find(({ id }) => id === replacedId);
    if (replacedId) await remove(tx, userId, replacedId);
    else if (others.length >= MOST_CHOICES)
      throw new AppError(
        "too_large",
        `There can be ${MOST_CHOICES} standing choices at most. Delete one first.`,
      );
    // No memory may bear the name any more, if the replaced choice gave it another.
    const kept = replaced && replaced.when.merchant === when.merchant ? replaced.merchantKeys : [];
    const merchantKeys = when.merchant
      ? [...new Set([...kept, ...(await keysOfName(tx, userId, when.merchant))])]
      : [];
    if (set.name) await carryRule(tx, userId, merchantKeys, set.name);
    // Later choices may speak of the name that it gives, so it keeps its place before them.
    const place = set.name && replaced?.set.name === set.name ? replaced.at : null;
    const editedAt = new Date(place ?? Math.max(Date.now(), (others.at(-1)?.at ?? 0) + 1));
    await markAllDaysStale(userId, tx);
    return toChoice(
      await tx.standingChoice.create({ data: { userId, ...when, ...set, merchantKeys, editedAt } }),
    );
  });
}

export const deleteChoice = (userId: string, id: string): Promise<void> =>
  changeMemories(userId, (tx) => remove(tx, userId, id));

/** An account's choices follow it into the one that it was merged with. */
export function moveChoices(userId: string, from: string, to: string): Promise<void> {
  return changeMemories(userId, async (tx) => {
    const { count } = await tx.standingChoice.updateMany({
      where: { userId, accountId: from },
      data: { accountId: to },
    });
    if (count > 0) await markAllDaysStale(userId, tx);
  });
}
