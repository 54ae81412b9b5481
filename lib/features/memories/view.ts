import { fromDbDate } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import { toDecimal } from "@/lib/base/money";
import { categoryKeySchema } from "@/lib/catalog/user-categories";
import { type TransactionRecord, transactionsById } from "@/lib/features/bank";
import { listDocuments } from "@/lib/features/documents";
import { purchasesById } from "@/lib/features/purchases";
import { db, type Tx } from "@/lib/platform/db";
import type { Memory } from "@/lib/platform/db/generated/client";
import { Prisma } from "@/lib/platform/db/generated/client";
import type { MemoryDetail, MemoryView } from "./contract";
import { type Part, partsSchema, sharesOf } from "./shown/parts";
import { loadEditable } from "./store/edits";

export interface MemoryRef {
  userId: string;
  memoryId: string;
}

/** A memory with no items is one part. */
function partsOf({
  parts,
  category,
  amountMinor,
}: Pick<Memory, "parts" | "category" | "amountMinor">): Part[] {
  return parts
    ? partsSchema.parse(parts)
    : [{ key: null, name: null, category: categoryKeySchema.parse(category), minor: Number(amountMinor) }];
}

function toView(memory: Memory, transaction: TransactionRecord | undefined): MemoryView {
  const { id, description, merchant, currency, pile, purchaseId, transactionId, basis, engine } = memory;
  return {
    id,
    description,
    merchant,
    date: fromDbDate(memory.date),
    amount: toDecimal(memory.amountMinor, currency),
    currency,
    category: categoryKeySchema.parse(memory.category),
    shares: [...sharesOf(partsOf(memory))].map(([category, minor]) => ({
      category,
      amount: toDecimal(minor, currency),
    })),
    pile,
    tags: memory.tags,
    note: memory.note,
    purchaseId,
    transactionId,
    descriptor: transaction?.description ?? null,
    account: transaction ? { id: transaction.accountId, name: transaction.account.name } : null,
    basis,
    isPending: transaction?.isPending ?? false,
    engine,
  };
}

/** In the order of `ids`. */
export async function viewsOf(userId: string, ids: string[]): Promise<MemoryView[]> {
  const rows = await db().memory.findMany({ where: { id: { in: ids } } });
  const charges = await transactionsById(
    userId,
    rows.map(({ transactionId }) => transactionId),
  );
  const views = new Map(rows.map((row) => [row.id, toView(row, charges.get(row.transactionId))]));
  return ids.flatMap((id) => views.get(id) ?? []);
}

/** A receipt's memory takes its charge's id when that comes. The old id still finds it. */
export async function findMemory({ userId, memoryId }: MemoryRef, tx: Tx = db()): Promise<Memory> {
  const memory =
    (await tx.memory.findUnique({ where: { id: memoryId, userId } })) ??
    (await tx.memory.findFirst({ where: { purchaseId: memoryId, userId } }));
  if (!memory) throw notFound("memory");
  return memory;
}

export async function getMemory(ref: MemoryRef): Promise<MemoryDetail> {
  const memory = await findMemory(ref);
  const { userId, transactionId, purchaseId } = memory;
  const charge = (await transactionsById(userId, [transactionId])).get(transactionId);
  const purchase = (await purchasesById(userId, [purchaseId])).get(purchaseId);
  const [document] = purchase ? await listDocuments(userId, { ids: [purchase.documentId] }) : [];
  return {
    ...toView(memory, charge),
    reasons: memory.reasons,
    purchaseIds: memory.sourceIds.filter((id) => id !== memory.transactionId),
    refundOfId: memory.refundOfId,
    parts: partsOf(memory).map(({ minor, ...part }) => ({
      ...part,
      amount: toDecimal(minor, memory.currency),
    })),
    isSplit: (await loadEditable(db(), userId, [memory.id])).some(
      ({ edits, imported }) =>
        edits.some(({ field }) => field === "split") ||
        (!memory.isCategoryChosen && (imported?.shares.length ?? 0) > 1),
    ),
    charge: charge ? { date: fromDbDate(charge.date), account: charge.account.name } : null,
    receipt:
      purchase && document
        ? {
            items: purchase.items,
            currency: purchase.currency,
            story: purchase.emailContext,
            orderId: purchase.orderId,
            subject: document.subject,
            sender: document.fromName || document.fromAddress,
          }
        : null,
  };
}

/** A condition: some memory stands for this bank row, or for this purchase. */
export const hasMemorySql =
  (column: "transactionId" | "purchaseId") =>
  (id: Prisma.Sql): Prisma.Sql =>
    Prisma.sql`EXISTS (SELECT FROM "Memory" WHERE ${Prisma.raw(`"${column}"`)} = ${id})`;

export async function partsById(userId: string, ids: string[]): Promise<Map<string, Part[]>> {
  const rows = await db().memory.findMany({
    where: { userId, id: { in: ids } },
    select: { id: true, parts: true, category: true, amountMinor: true },
  });
  return new Map(rows.map((row) => [row.id, partsOf(row)]));
}
