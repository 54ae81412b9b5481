import { inBatches } from "@/lib/base/collections";
import { AppError } from "@/lib/base/errors";
import { transactionsById } from "@/lib/features/bank";
import { modelWordingsOf, type PurchaseRecord, purchasesById } from "@/lib/features/purchases";
import { engineName, hasModel } from "@/lib/platform/ai/engine";
import { generateStructured } from "@/lib/platform/ai/generate";
import { db } from "@/lib/platform/db";
import type { Memory } from "@/lib/platform/db/generated/client";
import { ownItemsOf } from "../own-items";
import { isPartOfOrder } from "../reconcile/shipments";
import { applyOverrides } from "../store/overrides";
import { changeMemories } from "../store/state";
import {
  checkWording,
  FORMING_INSTRUCTIONS,
  formingPrompt,
  formingSchema,
  type Payment,
  paymentsThatFit,
} from "./prompt";

const CHARGES_PER_CALL = 20;
const ROWS_PER_TRANSACTION = 200;

type Waiting = Payment & { key: string; memory: Memory };

/** For one shipment, only its own items: the order's summary would bring the others back. */
function receiptOf(memory: Memory, purchase: PurchaseRecord): Payment["receipt"] {
  const description = isPartOfOrder(memory.basis) ? "" : purchase.description;
  return { ...purchase, description, items: ownItemsOf(memory, purchase) };
}

/** One memory for each of the next wordings. A receipt goes alone, so that one shop's words cannot touch another's entry. */
async function nextBatch(userId: string): Promise<Waiting[]> {
  const examples = await db().$queryRaw<{ id: string; hasReceipt: boolean }[]>`
    SELECT DISTINCT ON ("wordingKey") id, "purchaseId" IS NOT NULL AS "hasReceipt" FROM "Memory"
    WHERE "userId" = ${userId} AND "awaitsModel" ORDER BY "wordingKey" LIMIT ${CHARGES_PER_CALL}`;
  const withReceipt = examples.find(({ hasReceipt }) => hasReceipt);
  const rows = await db().memory.findMany({
    where: { userId, id: { in: (withReceipt ? [withReceipt] : examples).map(({ id }) => id) } },
    orderBy: { wordingKey: "asc" },
  });
  const charges = await transactionsById(
    userId,
    rows.map(({ transactionId }) => transactionId),
  );
  const purchases = await purchasesById(
    userId,
    rows.map(({ purchaseId }) => purchaseId),
  );
  return rows.map((memory) => {
    const purchase = purchases.get(memory.purchaseId);
    return {
      key: memory.wordingKey,
      memory,
      merchant: memory.merchant,
      isRefund: memory.amountMinor < 0,
      charge: charges.get(memory.transactionId) ?? null,
      receipt: purchase ? receiptOf(memory, purchase) : null,
    };
  });
}

async function askModel(userId: string, batch: Waiting[]) {
  const { memories } = await generateStructured({
    userId,
    purpose: "memory",
    instructions: FORMING_INSTRUCTIONS,
    prompt: formingPrompt(batch),
    schema: formingSchema,
  });
  const answers = batch.map((_, index) => memories.find(({ number }) => number === index + 1));
  if (!answers.some(Boolean))
    throw new AppError("unavailable", "The model answered without describing any payment.");
  return batch.flatMap((payment, index) => {
    const answer = answers[index];
    const wording = answer && checkWording(answer, payment);
    return wording ? { ...wording, userId, key: payment.key, engine: engineName() } : [];
  });
}

/** A model that read a receipt has worded it already, and is not asked again. Null when none did. */
async function wordingsFromReading(userId: string, batch: Waiting[]) {
  const [payment] = batch;
  const purchaseId = payment?.memory.purchaseId;
  const read = purchaseId ? (await modelWordingsOf(userId, [purchaseId])).get(purchaseId) : undefined;
  if (!payment || !read?.category) return null;
  // One shipment is worded by its own items.
  if (isPartOfOrder(payment.memory.basis)) return [];
  const { category, engine } = read;
  const checked = checkWording({ description: read.description, category }, payment);
  return [
    {
      userId,
      key: payment.key,
      engine,
      category,
      description: checked?.description ?? payment.memory.builtInDescription,
    },
  ];
}

async function applyWordings(userId: string, keys: string[]): Promise<void> {
  const waiting = await db().memory.findMany({
    where: { userId, awaitsModel: true, wordingKey: { in: keys } },
    select: { id: true },
  });
  for (const batch of inBatches(waiting, ROWS_PER_TRANSACTION)) {
    const ids = batch.map(({ id }) => id);
    await changeMemories(userId, async (tx) => {
      await tx.memory.updateMany({
        where: { id: { in: ids }, wordingKey: { in: keys } },
        data: { awaitsModel: false },
      });
      await applyOverrides(tx, userId, ids);
    });
  }
}

/**
 * Has the model word the next batch, and says whether there was one. Until it has, and wherever its answer
 * fails the checks, a memory keeps its built-in wording, which is recorded as such.
 */
export async function formNextBatch(userId: string): Promise<boolean> {
  const batch = paymentsThatFit(await nextBatch(userId));
  if (batch.length === 0) return false;
  const keys = batch.map(({ key }) => key);
  const stored = await db().wording.findMany({ where: { userId, key: { in: keys } }, select: { key: true } });
  const unworded = batch.filter(({ key }) => !stored.some((wording) => wording.key === key));
  if (unworded.length > 0 && hasModel()) {
    const data = (await wordingsFromReading(userId, unworded)) ?? (await askModel(userId, unworded));
    await db().wording.createMany({ data, skipDuplicates: true });
  }
  await applyWordings(userId, keys);
  return true;
}
