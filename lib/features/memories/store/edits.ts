import { groupBy } from "@/lib/base/collections";
import { notFound } from "@/lib/base/errors";
import { db, type Tx } from "@/lib/platform/db";
import { type EditedField, type Memory, Prisma } from "@/lib/platform/db/generated/client";
import { isPartOfOrder } from "../reconcile/shipments";
import { type Choices, countingSchema } from "../reconcile/types";
import type { StoredEdit } from "../shown/edits";
import type { Imported } from "../shown/imported";
import type { MemoryRow } from "./memory-row";

/** The edits that bear on memory `m`: those of its own records, and those that a lost charge left to its receipt. */
const EDITS_OF_MEMORY = Prisma.sql`(
  SELECT * FROM "MemoryEdit" WHERE "sourceId" = ANY(m."sourceIds")
  UNION ALL SELECT * FROM "MemoryEdit" lost
  WHERE "heirId" = ANY(m."sourceIds") AND NOT EXISTS (SELECT FROM "Memory" WHERE id = lost."sourceId"))`;

/** The bases of charges that share their receipt, and so its edits, with other memories. */
const SHARING = ["shipment", "instalment"];

/** Such a charge cannot clear what the others show too, so its own note or its own taking back covers that. */
const IS_COVERED = Prisma.sql`m.basis = ANY(${SHARING}::text[]) AND edits."sourceId" <> m.id AND EXISTS (
  SELECT FROM "MemoryEdit" own WHERE own."sourceId" = m.id AND own.field = edits.field
    AND own."editedAt" >= edits."editedAt" AND (own.value IS NULL OR own.field = 'note'))`;

export const EDITS_AS_JSON = Prisma.sql`(
  SELECT COALESCE(json_agg(json_build_object('field', field, 'value', value, 'at', extract(epoch FROM "editedAt") * 1000)
    ORDER BY "editedAt", "sourceId" = m.id), '[]')
  FROM ${EDITS_OF_MEMORY} edits WHERE value IS NOT NULL AND NOT (${IS_COVERED}))`;

/** One shipment's edits say nothing about the whole order. */
const heirOf = ({
  transactionId,
  purchaseId,
  basis,
}: Pick<Memory, "transactionId" | "purchaseId" | "basis">) =>
  transactionId && !isPartOfOrder(basis) ? purchaseId : null;

interface Edit {
  userId: string;
  sourceId: string;
  field: EditedField;
  value: string | null;
  heirId?: string | null;
  editedAt?: Date;
}

export async function storeEdit(tx: Tx, { userId, sourceId, field, ...said }: Edit): Promise<void> {
  await tx.memoryEdit.upsert({
    where: { sourceId_field: { sourceId, field }, userId },
    create: { userId, sourceId, field, ...said },
    update: { editedAt: new Date(), ...said },
  });
}

/** Clears the receipts' edits too, or those would show through. One that a later link brings still counts. */
async function clearEdits(tx: Tx, ids: string[], field: EditedField): Promise<void> {
  await tx.$executeRaw`
    UPDATE "MemoryEdit" SET value = NULL WHERE field::text = ${field} AND "sourceId" = ANY(ARRAY(
      SELECT e."sourceId" FROM "Memory" m, LATERAL ${EDITS_OF_MEMORY} e WHERE m.id IN (${Prisma.join(ids)})))`;
}

export interface NewEdit {
  memory: Editable;
  field: EditedField;
  /** Null takes back what was said. */
  value: string | null;
}

/** Makes each the latest edit of its field. A memory and field may occur only once. */
export async function saveEdits(tx: Tx, userId: string, edits: NewEdit[], editedAt: Date): Promise<void> {
  // A note is shown joined to those of the memory's other records, so a new one must replace them all.
  const cleared = edits.filter(
    ({ memory, field, value }) => !SHARING.includes(memory.basis) && (value === null || field === "note"),
  );
  for (const [field, own] of groupBy(cleared, (edit) => edit.field))
    await clearEdits(
      tx,
      own.map(({ memory }) => memory.id),
      field,
    );
  const rows = edits
    .filter(({ memory, value }) => value !== null || SHARING.includes(memory.basis))
    .map(({ memory, field, value }) => ({
      sourceId: memory.id,
      field,
      value,
      heirId: heirOf(memory),
      editedAt,
    }));
  if (rows.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO "MemoryEdit" ("userId", "sourceId", field, value, "heirId", "editedAt")
    SELECT ${userId}, "sourceId", field, value, "heirId", "editedAt"
    FROM jsonb_populate_recordset(NULL::"MemoryEdit", ${JSON.stringify(rows)}::text::jsonb)
    ON CONFLICT ("sourceId", field) DO UPDATE
      SET value = excluded.value, "heirId" = excluded."heirId", "editedAt" = excluded."editedAt"`;
}

export type Editable = Pick<
  Memory,
  "id" | "transactionId" | "purchaseId" | "basis" | "currency" | "merchantId" | "merchantKey"
> & { minor: number; edits: StoredEdit[]; imported: Imported | null };

/** A receipt's memory takes its charge's id when that comes. The old id still finds it. */
export async function loadEditable(tx: Tx, userId: string, ids: string[]): Promise<Editable[]> {
  const load = (column: string, wanted: string[]) => tx.$queryRaw<Editable[]>`
    SELECT id, "transactionId", "purchaseId", basis, currency::text, "merchantId", "merchantKey", imported,
      "amountMinor"::float8 AS minor, ${EDITS_AS_JSON} AS edits
    FROM "Memory" m WHERE ${Prisma.raw(column)} IN (${Prisma.join(wanted)}) AND ("userId" = ${userId}) IS TRUE`;
  const found = new Map((await load("id", ids)).map((memory) => [memory.id, memory]));
  const missing = ids.filter((id) => !found.has(id));
  const charged = missing.length > 0 ? await load('"purchaseId"', missing) : [];
  for (const id of missing) {
    const memory = charged.find(({ purchaseId }) => purchaseId === id);
    if (!memory) throw notFound("memory");
    found.set(memory.id, memory);
  }
  return [...found.values()];
}

/** The charged parts of the orders whose uncharged parts are among these memories, other than these. */
export async function loadChargedParts(tx: Tx, userId: string, memories: Editable[]): Promise<Editable[]> {
  const orderIds = memories.filter(({ basis }) => basis === "remainder").map(({ id }) => id);
  if (orderIds.length === 0) return [];
  const parts = await tx.memory.findMany({
    where: { userId, purchaseId: { in: orderIds }, basis: { in: SHARING } },
    select: { id: true },
  });
  const ids = parts.map(({ id }) => id).filter((id) => !memories.some((memory) => memory.id === id));
  return ids.length > 0 ? loadEditable(tx, userId, ids) : [];
}

export async function loadCounting(
  userId: string,
  ids?: string[],
  tx: Tx = db(),
): Promise<Choices["counting"]> {
  const edits = await tx.memoryEdit.findMany({
    where: { userId, field: "counting", value: { not: null }, sourceId: ids && { in: ids } },
  });
  return new Map(edits.map(({ sourceId, value }) => [sourceId, countingSchema.parse(value)]));
}

/** A description that was corrected on a purchase is an edit of its memory too. */
export async function saveTypedDescriptions(tx: Tx, userId: string, rows: MemoryRow[]): Promise<void> {
  for (const { purchaseId, typedDescription: typed } of rows) {
    if (!purchaseId || !typed) continue;
    const edit = { userId, sourceId: purchaseId, field: "description" } as const;
    const editedAt = new Date(typed.at);
    const isOutdated = await tx.memoryEdit.count({ where: { ...edit, editedAt: { gte: editedAt } } });
    if (!isOutdated) await storeEdit(tx, { ...edit, value: typed.text, editedAt });
  }
}

/** Names the heirs of these memories' edits anew. Returns the memories that may have shown them as heirs. */
export async function updateHeirs(tx: Tx, userId: string, rows: MemoryRow[]): Promise<string[]> {
  const edits = await tx.memoryEdit.findMany({
    where: { userId, sourceId: { in: rows.map(({ id }) => id) } },
  });
  for (const row of rows) {
    const heirId = heirOf(row);
    if (edits.some((edit) => edit.sourceId === row.id && edit.heirId !== heirId))
      await tx.memoryEdit.updateMany({ where: { userId, sourceId: row.id }, data: { heirId } });
  }
  const formerHeirs = edits.flatMap(({ heirId }) => heirId ?? []);
  if (formerHeirs.length === 0) return [];
  const memories = await tx.memory.findMany({
    where: { userId, purchaseId: { in: formerHeirs } },
    select: { id: true },
  });
  return memories.map(({ id }) => id);
}
