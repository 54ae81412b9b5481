import { squash } from "@/lib/base/text";
import { findDocumentsWith } from "@/lib/features/documents";
import { db } from "@/lib/platform/db";

const SHORTEST_ORDER_NUMBER = 4;

/** The ids of the purchases whose order number is this, or ends so, however it is punctuated. */
export async function findOrderNumber(userId: string, text: string): Promise<string[]> {
  const key = squash(text);
  if (key.length < SHORTEST_ORDER_NUMBER || !/\d/.test(key)) return [];
  const rows = await db().purchaseContext.findMany({
    where: { userId, orderKey: { endsWith: key, mode: "insensitive" } },
    select: { id: true, mergedIntoId: true },
  });
  return rows.map(({ id, mergedIntoId }) => mergedIntoId ?? id);
}

/** The ids of the purchases that have all these words in one of their documents. */
export async function findInSources(userId: string, text: string): Promise<string[]> {
  const rows = await db().purchaseContext.findMany({
    where: { userId, documentId: { in: await findDocumentsWith(userId, text) } },
    select: { id: true, mergedIntoId: true },
  });
  return rows.map(({ id, mergedIntoId }) => mergedIntoId ?? id);
}

/** For each of these documents that gave a purchase, the id of the one that stands for its order. */
export async function purchaseIdsOf(userId: string, documentIds: string[]): Promise<Map<string, string>> {
  const rows = await db().purchaseContext.findMany({
    where: { userId, documentId: { in: documentIds } },
    select: { id: true, documentId: true, mergedIntoId: true },
  });
  return new Map(rows.map(({ id, documentId, mergedIntoId }) => [documentId, mergedIntoId ?? id]));
}
