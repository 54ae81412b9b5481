import { fromDbDate } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import { type Category, categorySchema } from "@/lib/catalog/categories";
import type { Tx } from "@/lib/platform/db";
import type { Memory, MemoryEdit } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import type { MemoryChanges, Counting } from "./contract";
import { memoriesSorted } from "./events";
import { applyMerchantRule, applyOverrides, changeMemories, settleRefundCategories } from "./store/overrides";
import { findMemory, type MemoryRef } from "./view";

type Said = Partial<Pick<MemoryEdit, "description" | "category" | "pile" | "ruling">>;

async function saveEdit(tx: Tx, record: { id: string; userId: string; isCharge: boolean }, said: Said) {
  const { id, userId, isCharge } = record;
  const owner = isCharge ? { transactionId: id } : { purchaseId: id };
  await tx.memoryEdit.upsert({ where: { id }, create: { id, userId, ...owner, ...said }, update: said });
}

const asCategory = (stored: string | null | undefined) => (stored ? categorySchema.parse(stored) : null);

async function setMerchantRule(tx: Tx, { userId, merchantKey }: Memory, category: Category | null) {
  const before = await tx.merchantRule.findFirst({ where: { userId, merchantKey } });
  await tx.merchantRule.deleteMany({ where: { userId, merchantKey } });
  if (category) await tx.merchantRule.create({ data: { userId, merchantKey, category } });
  await applyMerchantRule(tx, userId, merchantKey);
  return asCategory(before?.category);
}

async function setOwnFields(tx: Tx, memory: Memory, said: Omit<MemoryChanges, "merchantCategory">) {
  const { id, userId, sourceIds } = memory;
  const stored = await tx.memoryEdit.findMany({ where: { userId, id: { in: sourceIds } } });
  const edits = sourceIds.flatMap((sourceId) => stored.filter((edit) => edit.id === sourceId));
  // Clearing a field must clear the receipt's too, or that would show through.
  const cleared = Object.fromEntries(Object.entries(said).filter(([, value]) => value === null));
  await tx.memoryEdit.updateMany({ where: { userId, id: { in: sourceIds } }, data: cleared });
  await saveEdit(tx, { id, userId, isCharge: memory.transactionId !== null }, said);
  const before = <Field extends keyof typeof said>(field: Field) =>
    said[field] === undefined ? undefined : (edits.find((edit) => edit[field] !== null)?.[field] ?? null);
  const category = before("category");
  return {
    description: before("description"),
    pile: before("pile"),
    category: category === undefined ? undefined : asCategory(category),
  };
}

/** Saves the user's word on a memory, and returns the changes that would undo it. */
export async function editMemory({
  changes,
  ...ref
}: MemoryRef & { changes: MemoryChanges }): Promise<MemoryChanges> {
  const memory = await findMemory(ref);
  const { merchantCategory, ...own } = changes;
  // A category for the merchant should show on this memory too, whatever it had for itself.
  const said = merchantCategory ? { category: null, ...own } : own;
  return changeMemories(ref.userId, async (tx) => {
    const undo: MemoryChanges = await setOwnFields(tx, memory, said);
    if (merchantCategory !== undefined)
      undo.merchantCategory = await setMerchantRule(tx, memory, merchantCategory);
    await applyOverrides(tx, ref.userId, [memory.id]);
    await settleRefundCategories(tx, ref.userId);
    if (changes.pile !== undefined) await sendEvent(memoriesSorted, { userId: ref.userId }, tx);
    return undo;
  });
}

async function removalOfReceipt(tx: Tx, id: string) {
  const isRemainder = (await tx.memory.count({ where: { id, basis: "remainder" } })) > 0;
  return isRemainder ? "written_off" : "deleted";
}

/**
 * Overrules whether something counts. The id is a memory's, or that of the bank row or receipt that would
 * have one, so a deletion can be taken back. Returns the ruling that it replaces.
 */
export function setCounting({ userId, memoryId: id, ruling }: MemoryRef & { ruling: Counting }): Promise<Counting> {
  return changeMemories(userId, async (tx) => {
    const charge = await tx.transaction.findUnique({ where: { id, userId }, select: { date: true } });
    const record =
      charge ?? (await tx.purchaseContext.findUnique({ where: { id, userId }, select: { date: true } }));
    if (!record) throw notFound("memory");
    const before = (await tx.memoryEdit.findUnique({ where: { id } }))?.ruling ?? null;
    const isRemoval = ruling === "deleted" || ruling === "not_spending";
    const said = isRemoval && !charge ? await removalOfReceipt(tx, id) : ruling;
    await saveEdit(tx, { id, userId, isCharge: charge !== null }, { ruling: said });
    if (isRemoval) await tx.memory.deleteMany({ where: { id, userId } });
    await markDaysStale({ userId, days: [fromDbDate(record.date)] }, tx);
    return before === "written_off" ? "deleted" : before;
  });
}
