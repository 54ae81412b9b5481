import { z } from "zod";
import {
  countDocuments,
  type DocumentRef,
  type DocumentSummary,
  listDocuments,
  listSentSingly,
} from "@/lib/features/documents";
import { db } from "@/lib/platform/db";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import type { PurchaseRef, SourceView } from "./contract";

/** Each document with what became of it. */
async function toViews(userId: string, documents: DocumentSummary[]): Promise<SourceView[]> {
  const purchases = await db().purchaseContext.findMany({
    where: { userId, documentId: { in: documents.map(({ id }) => id) } },
    select: { id: true, documentId: true, status: true, mergedIntoId: true },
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
      reason:
        statusReason ?? (status === "read" && isMerged ? "About the same order as another mail." : null),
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
  const documents = await listSentSingly(userId, { before, limit: limit + 1 });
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

export const countFailedMail = (userId: string): Promise<number> =>
  countDocuments(userId, { status: "failed", isHidden: false });
