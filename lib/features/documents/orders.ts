// An import holds each order that its export had, in its own version. The document is what those versions come to.
import { groupBy } from "@/lib/base/collections";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import { sha256 } from "@/lib/platform/config/crypto";
import type { Tx } from "@/lib/platform/db";
import {
  decodeOrder,
  type ExportedOrder,
  encodeOrder,
  exportedOrderSchema,
} from "@/lib/readers/orders/order";
import { titleOf } from "@/lib/readers/orders/to-reading";
import { withVersion } from "@/lib/readers/orders/versions";
import { admitMail } from "./admit";

export interface StoredOrder {
  documentId: string;
  order: ExportedOrder;
}

const fingerprintOf = ({ key }: ExportedOrder) => sha256(key);

/** Call it first in the transaction. Gives the orders that were not erased for good. */
export async function admitOrders(tx: Tx, userId: string, orders: ExportedOrder[]): Promise<ExportedOrder[]> {
  const erased = await admitMail(tx, userId, orders.map(fingerprintOf));
  return orders.filter((order) => !erased.has(fingerprintOf(order)));
}

async function insertOrders(tx: Tx, userId: string, orders: ExportedOrder[]): Promise<StoredOrder[]> {
  if (orders.length === 0) return [];
  const created = await tx.document.createManyAndReturn({
    data: orders.map((order) => ({
      userId,
      fingerprint: fingerprintOf(order),
      source: "file",
      kind: "order",
      raw: encodeOrder(order),
      subject: titleOf(order),
      fromName: "Amazon's order history",
      fromAddress: "",
      sentAt: new Date(order.at),
      status: "read",
      readBy: BUILT_IN,
    })),
    select: { id: true, fingerprint: true },
  });
  const ids = new Map(created.map(({ fingerprint, id }) => [fingerprint, id]));
  return orders.map((order) => ({ documentId: ids.get(fingerprintOf(order)) ?? "", order }));
}

async function rewriteOrders(tx: Tx, stored: StoredOrder[]): Promise<void> {
  if (stored.length === 0) return;
  const rows = stored.map(({ documentId, order }) => ({
    id: documentId,
    subject: titleOf(order),
    raw: `\\x${Buffer.from(encodeOrder(order)).toString("hex")}`,
  }));
  await tx.$executeRaw`
    UPDATE "Document" d SET raw = r.raw, subject = r.subject
    FROM json_populate_recordset(NULL::"Document", ${JSON.stringify(rows)}::text::json) r WHERE d.id = r.id`;
  await tx.documentWords.deleteMany({ where: { documentId: { in: rows.map(({ id }) => id) } } });
}

/** Stores what is new in these orders. */
export async function holdOrders(
  tx: Tx,
  { userId, importId }: { userId: string; importId: string },
  orders: ExportedOrder[],
): Promise<{ added: StoredOrder[]; updated: StoredOrder[] }> {
  const documents = await tx.document.findMany({
    where: { userId, fingerprint: { in: orders.map(fingerprintOf) } },
    select: { id: true, fingerprint: true, raw: true },
  });
  const byFingerprint = new Map(documents.map((document) => [document.fingerprint, document]));
  const known = orders.flatMap((order) => {
    const document = byFingerprint.get(fingerprintOf(order));
    return document ? { documentId: document.id, order, before: decodeOrder(document.raw) } : [];
  });
  const updated = known.flatMap(({ documentId, order, before }) => {
    const after = withVersion(before, order);
    return after === before ? [] : { documentId, order: after };
  });
  const added = await insertOrders(
    tx,
    userId,
    orders.filter((order) => !byFingerprint.has(fingerprintOf(order))),
  );
  await rewriteOrders(tx, updated);
  const held = [...added, ...known].map(({ documentId, order }) => ({
    importId,
    documentId,
    version: order,
  }));
  await tx.$executeRaw`
    INSERT INTO "ImportedOrder" SELECT * FROM json_populate_recordset(NULL::"ImportedOrder", ${JSON.stringify(held)}::text::json)`;
  return { added, updated };
}

/**
 * Lets go of up to `limit` of an import's orders. What it updated goes back. The caller deletes the documents that
 * are `unheld`, once it has seen to their purchases.
 */
export async function releaseOrders(tx: Tx, importId: string, limit: number) {
  const own = await tx.importedOrder.findMany({
    where: { importId },
    select: { documentId: true },
    take: limit,
  });
  const ids = own.map(({ documentId }) => documentId);
  await tx.importedOrder.deleteMany({ where: { importId, documentId: { in: ids } } });
  const others = await tx.importedOrder.findMany({
    where: { documentId: { in: ids } },
    orderBy: { upload: { createdAt: "asc" } },
  });
  const holdersOf = groupBy(others, ({ documentId }) => documentId);
  const kept = await tx.document.findMany({
    where: { id: { in: [...holdersOf.keys()] } },
    select: { id: true, raw: true },
  });
  const reverted = kept.flatMap(({ id, raw }) => {
    const order = (holdersOf.get(id) ?? [])
      .map(({ version }) => exportedOrderSchema.parse(version))
      .reduce(withVersion);
    return Buffer.compare(encodeOrder(order), raw) === 0 ? [] : { documentId: id, order };
  });
  await rewriteOrders(tx, reverted);
  return { unheld: ids.filter((id) => !holdersOf.has(id)), keptCount: kept.length, reverted };
}
