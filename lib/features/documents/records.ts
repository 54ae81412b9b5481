import { termsSchema } from "@/lib/catalog/terms";
import { db, type Tx } from "@/lib/platform/db";
import type { Document, DocumentSource, DocumentStatus, Prisma } from "@/lib/platform/db/generated/client";
import type { MailMessage } from "@/lib/readers/document/message";
import { paperMessage } from "@/lib/readers/document/paper";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { bareMessage, parseSavedFile } from "@/lib/readers/document/parse-saved-file";
import { decodeOrder } from "@/lib/readers/orders/order";
import { orderText } from "@/lib/readers/orders/to-reading";
import { entryText } from "@/lib/readers/receipt/entry";

export interface DocumentRef {
  userId: string;
  documentId: string;
}

const WITHOUT_BYTES = { raw: true } as const;

export type DocumentSummary = Omit<Document, "raw">;

export const findDocument = ({ userId, documentId }: DocumentRef) =>
  db().document.findFirst({ where: { id: documentId, userId } });

export async function parseDocument({ kind, raw }: Pick<Document, "kind" | "raw">): Promise<MailMessage> {
  if (kind === "picture" || kind === "pdf") return paperMessage(kind, raw);
  if (kind === "entry") return { ...bareMessage(), text: entryText(raw) };
  if (kind === "order") return { ...bareMessage(), text: orderText(decodeOrder(raw)) };
  return kind === "page" ? parseSavedFile(raw) : parseMessage(raw);
}

interface Filter {
  ids?: string[];
  status?: DocumentStatus;
  isHidden?: boolean;
}

const whereOf = (userId: string, { ids, ...others }: Filter): Prisma.DocumentWhereInput => ({
  ...others,
  userId,
  id: ids && { in: ids },
});

/** The earliest sent comes first. */
export const listDocuments = (userId: string, filter: Filter, tx: Tx = db()): Promise<DocumentSummary[]> =>
  tx.document.findMany({ where: whereOf(userId, filter), omit: WITHOUT_BYTES, orderBy: { sentAt: "asc" } });

export const countDocuments = (userId: string, filter: Filter): Promise<number> =>
  db().document.count({ where: whereOf(userId, filter) });

export const hasDocuments = async (userId: string, tx: Tx = db()): Promise<boolean> =>
  (await tx.document.findFirst({ where: { userId }, select: { id: true } })) !== null;

/** Those that the user sent or dropped in singly, and any that failed. The latest to arrive is first. */
export function listSentSingly(
  userId: string,
  { before, limit }: { before?: string; limit: number },
): Promise<DocumentSummary[]> {
  const OR: Prisma.DocumentWhereInput[] = [
    { source: { in: ["postmark", "sendgrid", "file"] }, kind: { not: "order" } },
    { status: "failed" },
  ];
  const where = { userId, isHidden: false, id: { lt: before }, OR };
  return db().document.findMany({ where, omit: WITHOUT_BYTES, orderBy: { id: "desc" }, take: limit });
}

/** When the latest few came, and how. */
export function listArrivals(userId: string, limit: number, sources?: DocumentSource[]) {
  const where = { userId, source: sources && { in: sources } };
  return db().document.findMany({
    where,
    select: { receivedAt: true, source: true },
    orderBy: { id: "desc" },
    take: limit,
  });
}

/** Their purchases go with them. Without `ids`, all of the user's. */
export async function deleteDocuments(tx: Tx, userId: string, ids?: string[]): Promise<void> {
  await tx.document.deleteMany({ where: whereOf(userId, { ids }) });
}

/** What matching needs of these documents, by id. */
export async function documentFacts(userId: string, ids: string[]) {
  const rows = await db().document.findMany({
    where: whereOf(userId, { ids }),
    select: { id: true, fingerprint: true, fromAddress: true, terms: true },
  });
  return new Map(
    rows.map(({ id, terms, ...row }) => [id, { ...row, terms: termsSchema.parse(terms ?? {}) }]),
  );
}
