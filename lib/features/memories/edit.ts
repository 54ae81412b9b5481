import { groupBy, sumOf } from "@/lib/base/collections";
import { AppError } from "@/lib/base/errors";
import { formatMoney, toDecimal, toMinor } from "@/lib/base/money";
import type { Tx } from "@/lib/platform/db";
import { sendEvent } from "@/lib/platform/jobs";
import { checkCategories } from "./categories/list";
import type { Edits, MemoryChanges, Pile } from "./contract";
import { memoriesSorted } from "./events";
import { type Said, saidIn } from "./shown/edits";
import { splitParts } from "./shown/parts";
import { type Editable, loadChargedParts, loadEditable, type NewEdit, saveEdits } from "./store/edits";
import { keysOfMerchant, latestRule, setMerchantRule } from "./store/merchants";
import { applyMerchantRules, applyOverrides } from "./store/overrides";
import { changeMemories } from "./store/state";
import type { MemoryRef } from "./view";

const PLAIN_FIELDS = ["description", "category", "merchantCategory", "pile", "date", "note"] as const;

function weightsOf(split: NonNullable<MemoryChanges["split"]>, { minor, currency }: Editable) {
  const weights = split.map(
    ({ category, amount }) => [category, toMinor(amount, currency) * Math.sign(minor)] as const,
  );
  if (weights.some(([, weight]) => weight <= 0))
    throw new AppError("invalid", "Each part must be more than nothing, and have the memory's sign.");
  if (sumOf(weights.map(([, weight]) => weight)) !== Math.abs(minor))
    throw new AppError("invalid", `The parts must add up to ${formatMoney({ minor, currency })}.`);
  return weights;
}

/** A category for the whole memory, or for its merchant, takes the place of whatever it had for itself. */
function withOverruled(changes: MemoryChanges, said: Said): MemoryChanges {
  if (!changes.category && !changes.merchantCategory) return changes;
  const items = [...said.items].filter(([, category]) => category).map(([key]) => ({ key, category: null }));
  return {
    category: null,
    ...(said.split && { split: null }),
    ...(items.length > 0 && { items }),
    ...changes,
  };
}

/** What was imported cannot be taken back as an edit can, so removing it takes an edit that covers it. */
function coveringImported(changes: MemoryChanges, said: Said, { imported }: Editable): MemoryChanges {
  if (!imported) return changes;
  const [[largest] = [], second] = imported.shares;
  const joinsSplit =
    second && changes.split === null && !said.split && !said.category && !changes.merchantCategory;
  return {
    ...changes,
    ...(changes.note === null && imported.note && { note: "" }),
    ...(joinsSplit && !changes.category && { category: largest ?? second[0] }),
  };
}

/** The edits that make these changes to one memory, and the changes that would undo them. */
function planEdits(memory: Editable, asked: MemoryChanges): { edits: NewEdit[]; undo: MemoryChanges } {
  const said = saidIn(memory.edits);
  const changes = coveringImported(withOverruled(asked, said), said, memory);
  const plain = PLAIN_FIELDS.filter((field) => changes[field] !== undefined);
  const edits: NewEdit[] = plain.map((field) => ({ memory, field, value: changes[field] ?? null }));
  const undo: MemoryChanges = Object.fromEntries(plain.map((field) => [field, said[field]]));
  if (changes.note !== undefined) undo.note = (said.note ?? memory.imported?.note) || null;
  const { tags, items, split } = changes;
  if (tags) {
    const merged = new Map([...said.tags, ...tags.map(({ name, isOn }) => [name, isOn] as const)]);
    edits.push({ memory, field: "tags", value: JSON.stringify([...merged]) });
    undo.tags = tags.map(({ name }) => ({ name, isOn: said.tags.get(name) ?? null }));
  }
  if (items) {
    const merged = new Map([...said.items, ...items.map(({ key, category }) => [key, category] as const)]);
    edits.push({ memory, field: "items", value: JSON.stringify([...merged]) });
    undo.items = items.map(({ key }) => ({ key, category: said.items.get(key) ?? null }));
  }
  if (split !== undefined) {
    edits.push({ memory, field: "split", value: split && JSON.stringify(weightsOf(split, memory)) });
    undo.split =
      said.split &&
      splitParts(memory.minor, said.split).map(({ category, minor }) => ({
        category,
        amount: toDecimal(minor, memory.currency),
      }));
  }
  return { edits, undo };
}

/**
 * An edit of an order's uncharged part is stored on its receipt, so that it passes to the charge that is still to
 * come. This is the edit that keeps a part which was charged already as it is.
 */
function keptFrom(edit: NewEdit, memory: Editable): NewEdit {
  const { field } = edit;
  const said = saidIn(memory.edits);
  if (field === "tags" || field === "items") {
    const named = saidIn([{ field, value: edit.value ?? "[]", at: 0 }])[field];
    const unsaid = [...named.keys()].filter((key) => !said[field].has(key)).map((key) => [key, null]);
    return { memory, field, value: JSON.stringify([...said[field], ...unsaid]) };
  }
  const latest = memory.edits.findLast((each) => each.field === field)?.value ?? null;
  return { memory, field, value: field === "note" ? said.note : latest };
}

async function applyChanges(tx: Tx, userId: string, { ids, changes }: Edits[number]): Promise<Edits> {
  const memories = await loadEditable(tx, userId, ids);
  const plans = memories.map((memory) => ({ memory, ...planEdits(memory, changes) }));
  const charged = await loadChargedParts(tx, userId, memories);
  const edits = plans.flatMap((plan) => plan.edits);
  const kept = charged.flatMap((part) =>
    edits
      .filter(({ memory, field }) => memory.id === part.purchaseId && field !== "merchantCategory")
      .map((edit) => keptFrom(edit, part)),
  );
  const { merchantCategory } = changes;
  // Clocks differ between the machines that an archive has been on.
  const times = [
    Date.now(),
    ...[...memories, ...charged].flatMap((memory) => memory.edits.map(({ at }) => at + 1)),
  ];
  const keys: string[] = [];
  for (const own of merchantCategory === undefined
    ? []
    : groupBy(plans, ({ memory }) => memory.merchantId).values()) {
    const ofMerchant = await keysOfMerchant(
      tx,
      userId,
      own.map(({ memory }) => memory),
    );
    const rule = await latestRule(tx, userId, ofMerchant);
    keys.push(...ofMerchant);
    if (!rule) continue;
    times.push(rule.at + 1);
    for (const { undo } of own) undo.merchantCategory = rule.category;
  }
  const editedAt = new Date(Math.max(...times));
  await saveEdits(tx, userId, [...edits, ...kept], editedAt);
  if (merchantCategory !== undefined) {
    await setMerchantRule(tx, userId, { keys, category: merchantCategory, editedAt });
    await applyMerchantRules(tx, userId, keys);
  }
  await applyOverrides(
    tx,
    userId,
    memories.map(({ id }) => id),
  );
  if (changes.pile !== undefined) await sendEvent(memoriesSorted, { userId }, tx);
  return [...groupBy(plans, ({ undo }) => JSON.stringify(undo)).values()].map((alike) => ({
    ids: alike.map(({ memory }) => memory.id),
    changes: alike[0]?.undo ?? {},
  }));
}

const categoriesIn = ({ category, merchantCategory, items, split }: MemoryChanges) => [
  category,
  merchantCategory,
  ...[...(items ?? []), ...(split ?? [])].map((part) => part.category),
];

/** Saves the user's word on these memories, all or none of it, and returns the edits that would undo it. */
export function editMemories(userId: string, edits: Edits): Promise<Edits> {
  return changeMemories(userId, async (tx) => {
    await checkCategories(
      tx,
      userId,
      edits.flatMap(({ changes }) => categoriesIn(changes)),
    );
    const undo: Edits = [];
    for (const edit of edits) undo.unshift(...(await applyChanges(tx, userId, edit)));
    return undo;
  });
}

export async function editMemory({
  userId,
  memoryId,
  changes,
}: MemoryRef & { changes: MemoryChanges }): Promise<MemoryChanges> {
  const [undo] = await editMemories(userId, [{ ids: [memoryId], changes }]);
  return undo?.changes ?? {};
}

/** Sorts and tags bank rows whose memories are still to be formed. */
export async function presetEdits(
  tx: Tx,
  userId: string,
  rows: { sourceId: string; pile?: Pile | null; tag?: string }[],
): Promise<void> {
  const data = rows.flatMap(({ sourceId, pile, tag }) => [
    ...(pile ? [{ userId, sourceId, field: "pile" as const, value: pile }] : []),
    ...(tag ? [{ userId, sourceId, field: "tags" as const, value: JSON.stringify([[tag, true]]) }] : []),
  ]);
  await tx.memoryEdit.createMany({ data });
}
