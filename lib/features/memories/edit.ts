import { fromDbDate } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import type { Category } from "@/lib/catalog/categories";
import { findTransactions } from "@/lib/features/bank";
import { findPurchases } from "@/lib/features/purchases";
import type { Tx } from "@/lib/platform/db";
import type { Memory } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import type { Counting, MemoryChanges } from "./contract";
import { memoryChangesSchema, type Pile } from "./contract";
import { memoriesSorted } from "./events";
import { loadCounting, saveEdit, storeEdit } from "./store/edits";
import { keysOfMerchant } from "./store/merchants";
import { applyMerchantRules, applyOverrides, settleRefundCategories } from "./store/overrides";
import { changeMemories } from "./store/state";
import { findMemory, type MemoryRef } from "./view";

/** The rule is stored under each of the merchant's keys, so that it stays with all of them if they come apart. */
async function setMerchantRule(tx: Tx, memory: Memory, category: Category | null): Promise<string | null> {
  const { userId } = memory;
  const keys = await keysOfMerchant(tx, memory);
  const where = { userId, merchantKey: { in: keys } };
  const rule = await tx.merchantRule.findFirst({
    where,
    orderBy: [{ editedAt: "desc" }, { merchantKey: "asc" }],
  });
  const notBefore = new Date(Math.max(Date.now(), +(rule?.editedAt ?? 0) + 1));
  const { before, editedAt } = await saveEdit(tx, memory, "merchantCategory", category, notBefore);
  await tx.merchantRule.deleteMany({ where });
  await tx.merchantRule.createMany({
    data: keys.map((merchantKey) => ({ userId, merchantKey, category, editedAt })),
  });
  await applyMerchantRules(tx, userId, keys);
  return rule ? rule.category : before;
}

/** Saves the user's word on a memory, and returns the changes that would undo it. */
export function editMemory({
  changes,
  ...ref
}: MemoryRef & { changes: MemoryChanges }): Promise<MemoryChanges> {
  const { merchantCategory, ...own } = changes;
  // A category for the merchant should show on this memory too, whatever it had for itself.
  const said: MemoryChanges = merchantCategory ? { category: null, ...own } : own;
  return changeMemories(ref.userId, async (tx) => {
    const memory = await findMemory(ref, tx);
    const undo: Record<string, string | null> = {};
    for (const field of ["description", "category", "pile"] as const) {
      if (said[field] !== undefined) undo[field] = (await saveEdit(tx, memory, field, said[field])).before;
    }
    if (merchantCategory !== undefined)
      undo.merchantCategory = await setMerchantRule(tx, memory, merchantCategory);
    await applyOverrides(tx, ref.userId, [memory.id]);
    await settleRefundCategories(tx, ref.userId);
    if (changes.pile !== undefined) await sendEvent(memoriesSorted, { userId: ref.userId }, tx);
    return memoryChangesSchema.parse(undo);
  });
}

/** Sorts bank rows whose memories are still to be formed. */
export async function presetPiles(
  tx: Tx,
  userId: string,
  piles: { sourceId: string; value: Pile }[],
): Promise<void> {
  await tx.memoryEdit.createMany({ data: piles.map((pile) => ({ ...pile, userId, field: "pile" })) });
}

async function removalOfReceipt(tx: Tx, id: string) {
  const isRemainder = (await tx.memory.count({ where: { id, basis: "remainder" } })) > 0;
  return isRemainder ? "written_off" : "deleted";
}

/**
 * Overrules whether something counts. The id is a memory's, or that of the bank row or receipt that would
 * have one, so a deletion can be taken back. Returns what the user had said before.
 */
export function setCounting({
  userId,
  memoryId: id,
  ruling,
}: MemoryRef & { ruling: Counting }): Promise<Counting> {
  return changeMemories(userId, async (tx) => {
    const [charge] = await findTransactions(userId, { ids: [id] }, tx);
    const record = charge ?? (await findPurchases(userId, { ids: [id] }, tx))[0];
    if (!record) throw notFound("memory");
    const before = (await loadCounting(userId, [id], tx)).get(id) ?? null;
    const isRemoval = ruling === "deleted" || ruling === "not_spending";
    const said = isRemoval && !charge ? await removalOfReceipt(tx, id) : ruling;
    await storeEdit(tx, { userId, sourceId: id, field: "counting", value: said });
    if (isRemoval) await tx.memory.deleteMany({ where: { id, userId } });
    await markDaysStale({ userId, days: [fromDbDate(record.date)] }, tx);
    return before === "written_off" ? "deleted" : before;
  });
}
