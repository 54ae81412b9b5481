import type { Day } from "@/lib/base/dates";
import type { Terms } from "@/lib/catalog/terms";
import { db, type Tx } from "@/lib/platform/db";
import type { Document } from "@/lib/platform/db/generated/client";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import type { QueryField } from "@/lib/readers/query/query";
import type { DocumentRef } from "./records";

/** What came of reading a document. */
export interface DocumentOutcome extends Pick<Document, "id" | "status" | "statusReason" | "readBy"> {
  terms: Terms | null;
  /** What a search of stored mail looks through. */
  words: Record<QueryField, string>;
}

/** Gives the ids of those that have not been removed meanwhile. */
export async function recordOutcomes(
  tx: Tx,
  userId: string,
  outcomes: DocumentOutcome[],
): Promise<Set<string>> {
  const json = JSON.stringify(outcomes.map(({ words: _, ...outcome }) => outcome));
  const rows = await tx.$queryRaw<{ id: string; termsDay: Day | null }[]>`
    UPDATE "Document" d SET status = o.status, "statusReason" = o."statusReason", "readBy" = o."readBy", terms = o.terms
    FROM json_populate_recordset(NULL::"Document", ${json}::text::json) o, "Document" was
    WHERE d.id = ANY(${outcomes.map(({ id }) => id)}::text[]) AND d."userId" = ${userId} AND o.id = d.id AND was.id = d.id
    RETURNING d.id, CASE WHEN COALESCE(o.terms, was.terms) IS NOT NULL
      THEN to_char(d."sentAt" AT TIME ZONE 'UTC', 'YYYY-MM-DD') END AS "termsDay"`;
  // Even when the mail is no purchase, since alerts follow each reconciling.
  await markDaysStale({ userId, days: rows.flatMap(({ termsDay }) => termsDay ?? []) }, tx);
  const present = new Set(rows.map(({ id }) => id));
  const data = outcomes.flatMap(({ id, words }) => (present.has(id) ? { documentId: id, ...words } : []));
  await tx.documentWords.deleteMany({ where: { documentId: { in: [...present] } } });
  await tx.documentWords.createMany({ data, skipDuplicates: true });
  return present;
}

export async function markUnreadable(
  { userId, documentId }: DocumentRef,
  reason: string,
  tx: Tx = db(),
): Promise<void> {
  await tx.document.updateMany({
    where: { id: documentId, userId },
    data: { status: "failed", statusReason: reason },
  });
}
