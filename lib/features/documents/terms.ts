import { type Day, fromDbDate, toDbDate } from "@/lib/base/dates";
import { type Terms, termsSchema } from "@/lib/catalog/terms";
import { db, type Tx } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import type { DocumentRef } from "./records";

export interface StatedTerms extends Terms {
  documentId: string;
  sentOn: Day;
}

/** Marks the day as stale even when the mail is no purchase, since alerts follow each reconciling. */
export async function setTerms(
  tx: Tx,
  { userId, documentId }: DocumentRef,
  terms: Terms | null,
): Promise<void> {
  const documents = await tx.document.updateManyAndReturn({
    where: { id: documentId, userId },
    data: { terms: terms ?? Prisma.DbNull },
    select: { sentAt: true },
  });
  await markDaysStale({ userId, days: documents.map(({ sentAt }) => fromDbDate(sentAt)) }, tx);
}

/** Of the documents that were sent since that day, oldest first. */
export async function listTerms(userId: string, since: Day): Promise<StatedTerms[]> {
  const rows = await db().document.findMany({
    where: { userId, isHidden: false, sentAt: { gte: toDbDate(since) }, terms: { not: Prisma.DbNull } },
    select: { id: true, sentAt: true, terms: true },
    orderBy: { sentAt: "asc" },
  });
  return rows.map(({ id, sentAt, terms }) => ({
    ...termsSchema.parse(terms),
    documentId: id,
    sentOn: fromDbDate(sentAt),
  }));
}
