import { z } from "zod";
import { categorySchema } from "@/lib/catalog/categories";
import { db, type Tx } from "@/lib/platform/db";
import { type EditedField, type Memory, Prisma } from "@/lib/platform/db/generated/client";
import { pileSchema } from "../contract";
import { isPartOfOrder } from "../reconcile/shipments";
import { type Choices, countingSchema } from "../reconcile/types";
import type { MemoryRow } from "./memory-row";

/** The edits that bear on memory `m`: those of its own records, and those that a lost charge left to its receipt. */
export const EDITS_OF_MEMORY = Prisma.sql`(
  SELECT * FROM "MemoryEdit" WHERE "sourceId" = ANY(m."sourceIds")
  UNION ALL SELECT * FROM "MemoryEdit" lost
  WHERE "heirId" = ANY(m."sourceIds") AND NOT EXISTS (SELECT FROM "Memory" WHERE id = lost."sourceId"))`;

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

/** Clears the receipt's edit too, or that would show through. One that a later link brings still counts. */
async function clearEdits(tx: Tx, { id }: Memory, field: EditedField): Promise<void> {
  await tx.$executeRaw`
    UPDATE "MemoryEdit" SET value = NULL WHERE field::text = ${field} AND "sourceId" = ANY(ARRAY(
      SELECT e."sourceId" FROM "Memory" m, LATERAL ${EDITS_OF_MEMORY} e WHERE m.id = ${id}))`;
}

/** Makes this the latest edit of a field, and returns the value that it replaces. */
export async function saveEdit(
  tx: Tx,
  memory: Memory,
  field: EditedField,
  value: string | null,
  notBefore = new Date(),
) {
  const [latest] = await tx.$queryRaw<{ value: string | null; editedAt: Date }[]>`
    SELECT e.value, e."editedAt" FROM "Memory" m, LATERAL ${EDITS_OF_MEMORY} e
    WHERE m.id = ${memory.id} AND e.field::text = ${field} AND e.value IS NOT NULL ORDER BY e."editedAt" DESC LIMIT 1`;
  // Clocks differ between the machines that an archive has been on.
  const editedAt = new Date(Math.max(+notBefore, +(latest?.editedAt ?? 0) + 1));
  const edit = { userId: memory.userId, sourceId: memory.id, field, value, heirId: heirOf(memory), editedAt };
  await (value === null ? clearEdits(tx, memory, field) : storeEdit(tx, edit));
  return { before: latest?.value ?? null, editedAt };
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

const editSchema = z.union([
  z.object({ value: z.null() }),
  z.object({ field: z.literal("description"), value: z.string() }),
  z.object({ field: z.enum(["category", "merchantCategory"]), value: categorySchema }),
  z.object({ field: z.literal("pile"), value: pileSchema }),
  z.object({ field: z.literal("counting"), value: countingSchema }),
]);

/** For edits that come from an archive. */
export const isValidEdit = (row: unknown): boolean => editSchema.safeParse(row).success;
