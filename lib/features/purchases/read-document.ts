import { dayIn } from "@/lib/base/dates";
import {
  type DocumentRef,
  findDocument,
  IMPORTED,
  parseDocument,
  releaseIfFew,
  setStatus,
  setTerms,
  storeDocument,
} from "@/lib/features/documents";
import { BUILT_IN, engineName, isPaidModel } from "@/lib/platform/ai/engine";
import { db, lockUser, type Tx, transaction } from "@/lib/platform/db";
import type { Document } from "@/lib/platform/db/generated/client";
import { getUser } from "@/lib/platform/users";
import { hasSample } from "@/lib/platform/users/sample-mode";
import { messagesToSplit } from "@/lib/readers/document/attached-messages";
import { decodeOrder } from "@/lib/readers/orders/order";
import { readExportedOrder } from "@/lib/readers/orders/to-reading";
import { readEntry } from "@/lib/readers/receipt/entry";
import type { ReaderSettings, Reading } from "@/lib/readers/receipt/reading";
import { type FiledReading, keysOf } from "./orders/members";
import { columnsOf } from "./orders/resolve";
import { ORDERS_LOCK, settleOrders } from "./orders/settle";
import { readWithEngine } from "./read-with-engine";

export async function markUnreadable(ref: DocumentRef, reason: string, tx: Tx = db()): Promise<void> {
  await setStatus(tx, ref, { status: "failed", statusReason: reason });
}

function fillGaps(
  reading: Reading,
  document: Document,
  { currency, timeZone }: ReaderSettings,
): FiledReading {
  return {
    ...reading,
    merchant: reading.merchant ?? "Unknown merchant",
    currency: reading.currency ?? currency,
    date: reading.date ?? dayIn(timeZone, document.sentAt),
    ...(reading.date === null && { isUndated: true }),
  };
}

export async function savePurchase(
  tx: Tx,
  { userId, documentId }: DocumentRef,
  reading: FiledReading,
  engine: string,
) {
  const before = await tx.purchaseContext.findMany({ where: { documentId, userId } });
  const read = { reading, engine, ...keysOf(reading) };
  const after = await tx.purchaseContext.upsert({
    where: { documentId, userId },
    create: { userId, documentId, ...columnsOf(reading), ...read },
    update: read,
  });
  await settleOrders(tx, userId, [...before, after]);
}

/** Read again, a mail may turn out to be no purchase. What the user has vouched for or deleted stays as it is. */
async function dropPurchase(tx: Tx, { userId, documentId }: DocumentRef) {
  const row = await tx.purchaseContext.findFirst({ where: { documentId, userId, editedAt: null } });
  if (!row) return;
  await tx.purchaseContext.delete({ where: { id: row.id, userId } });
  await settleOrders(tx, userId, [row]);
}

/** What is stored as typed facts needs no engine. */
function readTyped({ kind, raw }: Document, timeZone: string): Reading | null {
  if (kind === "order") return readExportedOrder(decodeOrder(raw), timeZone);
  return kind === "entry" ? readEntry(raw) : null;
}

async function readStored(document: Document, ref: DocumentRef): Promise<void> {
  const { userId, source } = document;
  const message = await parseDocument(document);
  const attached = await messagesToSplit(message);
  if (attached.length > 0) {
    // A document gives at most one purchase, so each becomes one of its own.
    const status = isPaidModel() && IMPORTED.includes(source) ? "held" : "waiting";
    const ids: string[] = [];
    for (const raw of attached) ids.push((await storeDocument({ userId, raw, source, status })).id);
    if (status === "held") await releaseIfFew(userId, ids);
    await setStatus(db(), ref, {
      status: "read",
      readBy: null,
      statusReason: `Its ${attached.length} attached messages or invoices are read one by one.`,
    });
    return;
  }

  const { currency, timeZone } = await getUser(userId);
  const withoutModel = await hasSample(userId);
  const typed = readTyped(document, timeZone);
  const { outcome, engine, terms } = typed
    ? { outcome: typed, engine: BUILT_IN, terms: null }
    : await readWithEngine(message, { userId, currency, timeZone, withoutModel });
  await transaction(async (tx) => {
    await lockUser(tx, userId, ORDERS_LOCK);
    if (terms || document.terms) await setTerms(tx, ref, terms);
    if (outcome.kind === "none") {
      await setStatus(tx, ref, { status: "not_a_purchase", statusReason: outcome.reason, readBy: engine });
      return dropPurchase(tx, ref);
    }
    if (!(await setStatus(tx, ref, { status: "read", statusReason: null, readBy: engine }))) return;
    await savePurchase(tx, ref, fillGaps(outcome, document, { currency, timeZone }), engine ?? engineName());
  });
}

/** Reads a stored document and records its status. Safe to run again. */
export async function readDocument(ref: DocumentRef): Promise<void> {
  const document = await findDocument(ref);
  if (document) await readStored(document, ref);
}
