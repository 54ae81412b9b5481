import { fromDbDate } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import { toDecimal } from "@/lib/base/money";
import { categorySchema } from "@/lib/catalog/categories";
import { parseItems } from "@/lib/catalog/item";
import { db } from "@/lib/platform/db";
import type { Memory, Transaction } from "@/lib/platform/db/generated/client";
import type { MemoryDetail, MemoryView } from "./contract";

export interface MemoryRef {
  userId: string;
  memoryId: string;
}

function toView(
  memory: Memory & { transaction: Pick<Transaction, "description" | "isPending"> | null },
): MemoryView {
  const { id, description, merchant, currency, pile, purchaseId, transactionId, basis, engine, transaction } =
    memory;
  return {
    id,
    description,
    merchant,
    date: fromDbDate(memory.date),
    amount: toDecimal(memory.amountMinor, currency),
    currency,
    category: categorySchema.parse(memory.category),
    pile,
    purchaseId,
    transactionId,
    descriptor: transaction?.description ?? null,
    basis,
    isPending: transaction?.isPending ?? false,
    engine,
  };
}

/** In the order of `ids`, which a query on the owner gave. */
export async function viewsOf(ids: string[]): Promise<MemoryView[]> {
  const rows = await db().memory.findMany({
    where: { id: { in: ids } },
    include: { transaction: { select: { description: true, isPending: true } } },
  });
  const views = new Map(rows.map((row) => [row.id, toView(row)]));
  return ids.flatMap((id) => views.get(id) ?? []);
}

/** A receipt's memory takes its charge's id when that comes. The old id still finds it. */
export async function findMemory({ userId, memoryId }: MemoryRef) {
  const include = {
    transaction: { include: { account: { select: { name: true } } } },
    purchase: { include: { email: { select: { subject: true, fromName: true, fromAddress: true } } } },
  };
  const memory =
    (await db().memory.findUnique({ where: { id: memoryId, userId }, include })) ??
    (await db().memory.findFirst({ where: { purchaseId: memoryId, userId }, include }));
  if (!memory) throw notFound("memory");
  return memory;
}

export async function getMemory(ref: MemoryRef): Promise<MemoryDetail> {
  const memory = await findMemory(ref);
  const { transaction, purchase } = memory;
  return {
    ...toView(memory),
    reasons: memory.reasons,
    purchaseIds: memory.sourceIds.filter((id) => id !== memory.transactionId),
    refundOfId: memory.refundOfId,
    charge: transaction && { date: fromDbDate(transaction.date), account: transaction.account.name },
    receipt: purchase && {
      items: parseItems(purchase.items),
      currency: purchase.currency,
      story: purchase.emailContext,
      orderId: purchase.orderId,
      subject: purchase.email.subject,
      sender: purchase.email.fromName || purchase.email.fromAddress,
    },
  };
}
