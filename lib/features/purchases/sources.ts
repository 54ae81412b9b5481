import { z } from "zod";
import { formatMoney } from "@/lib/base/money";
import {
  countDocuments,
  type DocumentRef,
  type DocumentSummary,
  listDocuments,
  listSentSingly,
} from "@/lib/features/documents";
import type { ImportStatus } from "@/lib/features/documents/contract";
import { db } from "@/lib/platform/db";
import type { PurchaseContext } from "@/lib/platform/db/generated/client";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import type { PurchaseRef, SourceView } from "./contract";
import { IS_CANCELLATION } from "./orders/load-related";
import { filedReadingSchema } from "./orders/members";
import { NO_ORDER_FOUND } from "./orders/resolve";

function describeMerged({
  mergedIntoId,
  doubt,
  reading,
}: Pick<PurchaseContext, "mergedIntoId" | "doubt" | "reading">) {
  if (!mergedIntoId) return doubt ?? NO_ORDER_FOUND;
  const { kind, orderId } = filedReadingSchema.parse(reading);
  if (kind !== "cancellation") return "About the same order as another mail.";
  return orderId
    ? `A cancellation for order ${orderId}.`
    : "A cancellation, matched to its order by item or sum.";
}

/** Cancellations that changed nothing are listed wherever they came from, since a total may be wrong for it. */
async function listUnmatched(userId: string, before: string | undefined, limit: number) {
  const rows = await db().purchaseContext.findMany({
    where: { userId, ...IS_CANCELLATION, mergedIntoId: null, origin: null, documentId: { lt: before } },
    select: { documentId: true },
    orderBy: { documentId: "desc" },
    take: limit,
  });
  return listDocuments(userId, { ids: rows.map(({ documentId }) => documentId), isHidden: false });
}

const STANDINGS = {
  active: "",
  review: " It counts once you confirm it.",
  cancelled: " It was cancelled.",
  deleted: " You deleted it, and can restore it.",
};

function summaryOf({
  status,
  merchant,
  amountMinor,
  currency,
}: Pick<PurchaseContext, "status" | "merchant" | "amountMinor" | "currency">) {
  if (status === "merged") return null;
  const amount = amountMinor === null ? "" : `, ${formatMoney({ minor: Number(amountMinor), currency })}`;
  return `${merchant}${amount}.${STANDINGS[status]}`;
}

/** Each document with what became of it. */
async function toViews(userId: string, documents: DocumentSummary[]): Promise<SourceView[]> {
  const purchases = await db().purchaseContext.findMany({
    where: { userId, documentId: { in: documents.map(({ id }) => id) } },
    select: {
      id: true,
      documentId: true,
      status: true,
      mergedIntoId: true,
      doubt: true,
      reading: true,
      merchant: true,
      amountMinor: true,
      currency: true,
    },
  });
  return documents.map(({ id, subject, fromName, fromAddress, sentAt, status, statusReason }) => {
    const purchase = purchases.find(({ documentId }) => documentId === id);
    const isMerged = purchase?.status === "merged";
    return {
      id,
      subject,
      from: fromName || fromAddress,
      sentAt: sentAt.toISOString(),
      fate: status,
      reason: status === "read" && isMerged ? describeMerged(purchase) : statusReason,
      summary: purchase ? summaryOf(purchase) : null,
      purchaseId: (isMerged ? purchase.mergedIntoId : purchase?.id) ?? null,
    };
  });
}

export async function listSources({
  userId,
  limit,
  cursor,
}: {
  userId: string;
  limit: number;
  cursor?: string;
}): Promise<Page<SourceView>> {
  const before = decodeCursor(cursor, z.uuid()) ?? undefined;
  const found = [
    ...(await listSentSingly(userId, { before, limit: limit + 1 })),
    ...(await listUnmatched(userId, before, limit + 1)),
  ];
  const documents = [...new Map(found.map((document) => [document.id, document])).values()]
    .sort((a, b) => (a.id < b.id ? 1 : -1))
    .slice(0, limit + 1);
  return toPage(await toViews(userId, documents), limit, ({ id }) => id);
}

export async function listSourcesOfPurchase({ userId, purchaseId }: PurchaseRef): Promise<SourceView[]> {
  const rows = await db().purchaseContext.findMany({
    where: { userId, OR: [{ id: purchaseId }, { mergedIntoId: purchaseId }] },
    select: { documentId: true },
  });
  return toViews(userId, await listDocuments(userId, { ids: rows.map(({ documentId }) => documentId) }));
}

export async function findSource({ userId, documentId }: DocumentRef): Promise<SourceView | null> {
  const [view] = await toViews(userId, await listDocuments(userId, { ids: [documentId], isHidden: false }));
  return view ?? null;
}

export async function listImportStatuses(userId: string, ids: string[]): Promise<ImportStatus[]> {
  const documents = await listDocuments(userId, { ids });
  const reasons = new Map(documents.map(({ id, statusReason }) => [id, statusReason]));
  return (await toViews(userId, documents)).map(({ id, fate, reason, summary, purchaseId }) => {
    const fateReason = reasons.get(id) ?? null;
    return { id, fate, fateReason, summary: summary ?? (fateReason ? null : reason), purchaseId };
  });
}

export const countFailedMail = (userId: string): Promise<number> =>
  countDocuments(userId, { status: "failed", isHidden: false });
