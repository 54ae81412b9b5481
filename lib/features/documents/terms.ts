import { type Day, fromDbDate, toDbDate } from "@/lib/base/dates";
import { type Terms, termsSchema } from "@/lib/catalog/terms";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";

export interface StatedTerms extends Terms {
  documentId: string;
  sentOn: Day;
}

const withTerms = (userId: string, since: Day) => ({
  userId,
  isHidden: false,
  sentAt: { gte: toDbDate(since) },
  terms: { not: Prisma.DbNull },
});

/** Of the documents that were sent since that day, oldest first. */
export async function listTerms(userId: string, since: Day): Promise<StatedTerms[]> {
  const rows = await db().document.findMany({
    where: withTerms(userId, since),
    select: { id: true, sentAt: true, terms: true },
    orderBy: { sentAt: "asc" },
  });
  return rows.map(({ id, sentAt, terms }) => ({
    ...termsSchema.parse(terms),
    documentId: id,
    sentOn: fromDbDate(sentAt),
  }));
}

/** Changes when `listTerms` gains or loses a document. */
export async function termsVersion(userId: string, since: Day): Promise<string> {
  const { _count, _max } = await db().document.aggregate({
    where: withTerms(userId, since),
    _count: true,
    _max: { id: true },
  });
  return `${_count} ${_max.id}`;
}
