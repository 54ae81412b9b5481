import { dayIn } from "@/lib/base/dates";
import {
  type DocumentOutcome,
  type DocumentRef,
  findDocument,
  IMPORTED,
  parseDocument,
  recordOutcomes,
  releaseIfFew,
  storeDocuments,
} from "@/lib/features/documents";
import { BUILT_IN, engineName, isPaidModel } from "@/lib/platform/ai/engine";
import { transaction } from "@/lib/platform/db";
import type { Document } from "@/lib/platform/db/generated/client";
import { getUser } from "@/lib/platform/users";
import { hasSample } from "@/lib/platform/users/sample-mode";
import { messagesToSplit } from "@/lib/readers/document/attached-messages";
import { visibleText } from "@/lib/readers/document/visible-text";
import { decodeOrder } from "@/lib/readers/orders/order";
import { readExportedOrder } from "@/lib/readers/orders/to-reading";
import { searchWordsOf } from "@/lib/readers/query/words";
import { readEntry } from "@/lib/readers/receipt/entry";
import type { ReaderSettings, Reading } from "@/lib/readers/receipt/reading";
import type { FiledReading } from "./orders/members";
import { readWithEngine } from "./read-with-engine";
import { dropPurchases, type ReadPurchase, savePurchases } from "./save";

export interface ReadDocument {
  outcome: DocumentOutcome;
  purchase: ReadPurchase | null;
  /** Its attached messages became documents of their own. */
  isSplit?: true;
}

export interface ReadSettings extends ReaderSettings {
  withoutModel: boolean;
}

export async function readSettingsOf(userId: string): Promise<ReadSettings> {
  const { currency, timeZone } = await getUser(userId);
  return { currency, timeZone, withoutModel: await hasSample(userId) };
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

/** What is stored as typed facts needs no engine. */
function readTyped({ kind, raw }: Document, timeZone: string): Reading | null {
  if (kind === "order") return readExportedOrder(decodeOrder(raw), timeZone);
  return kind === "entry" ? readEntry(raw) : null;
}

/** A document gives at most one purchase, so each of its attached messages becomes one of its own. */
async function split({ userId, source }: Document, attached: Uint8Array[]): Promise<void> {
  const status = isPaidModel() && IMPORTED.includes(source) ? "held" : "waiting";
  const stored = await storeDocuments(
    userId,
    attached.map((raw) => ({ raw, source, status })),
  );
  if (status === "held")
    await releaseIfFew(
      userId,
      stored.map((document) => document.id),
    );
}

/** `saveRead` stores the result. */
export async function readStored(document: Document, settings: ReadSettings): Promise<ReadDocument> {
  const { id, userId } = document;
  const message = await parseDocument(document);
  const attached = await messagesToSplit(message);
  const words = searchWordsOf(message, visibleText(message));
  if (attached.length > 0) {
    await split(document, attached);
    const statusReason = `Its ${attached.length} attached messages or invoices are read one by one.`;
    return {
      outcome: { id, status: "read", statusReason, readBy: null, terms: null, words },
      purchase: null,
      isSplit: true,
    };
  }

  const typed = readTyped(document, settings.timeZone);
  const { outcome, engine, terms } = typed
    ? { outcome: typed, engine: BUILT_IN, terms: null }
    : await readWithEngine(message, { userId, ...settings });
  const read = { id, readBy: engine, terms, words };
  if (outcome.kind === "none")
    return { outcome: { ...read, status: "not_a_purchase", statusReason: outcome.reason }, purchase: null };
  return {
    outcome: { ...read, status: "read", statusReason: null },
    purchase: {
      documentId: id,
      reading: fillGaps(outcome, document, settings),
      engine: engine ?? engineName(),
    },
  };
}

export function saveRead(userId: string, documents: ReadDocument[]): Promise<void> {
  return transaction(userId, async (tx) => {
    const present = await recordOutcomes(
      tx,
      userId,
      documents.map(({ outcome }) => outcome),
    );
    const kept = documents.filter(({ outcome, isSplit }) => present.has(outcome.id) && !isSplit);
    await dropPurchases(
      tx,
      userId,
      kept.flatMap(({ outcome, purchase }) => (purchase ? [] : outcome.id)),
    );
    await savePurchases(
      tx,
      userId,
      kept.flatMap(({ purchase }) => purchase ?? []),
    );
  });
}

/** Reads a stored document and records its status. Safe to run again. */
export async function readDocument(ref: DocumentRef): Promise<void> {
  const document = await findDocument(ref);
  if (document) await saveRead(ref.userId, [await readStored(document, await readSettingsOf(ref.userId))]);
}
