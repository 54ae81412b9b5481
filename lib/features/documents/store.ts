import { groupBy } from "@/lib/base/collections";
import { isAppError } from "@/lib/base/errors";
import { isProgramSender } from "@/lib/catalog/loyalty/senders";
import type { Terms } from "@/lib/catalog/terms";
import { sha256 } from "@/lib/platform/config/crypto";
import { db, type Tx, transaction } from "@/lib/platform/db";
import type { DocumentKind, DocumentSource, DocumentStatus } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { lacksAttachments } from "@/lib/readers/document/emlx";
import { fingerprintOf, sendersMessageId } from "@/lib/readers/document/fingerprint";
import type { MailMessage } from "@/lib/readers/document/message";
import { assertNotTooLarge, parseHeaders, parseOpening } from "@/lib/readers/document/parse-message";
import { withoutLocation } from "@/lib/readers/document/without-location";
import type { QueryField } from "@/lib/readers/query/query";
import { admitMail } from "./admit";
import { cardNewsReceived, documentReceived } from "./events";

export interface IncomingDocument {
  userId: string;
  kind?: DocumentKind;
  raw: Uint8Array;
  source: DocumentSource;
  /** "waiting", the default, has it read at once. */
  status?: DocumentStatus;
  statusReason?: string;
  /** What a caller that has already parsed the mail need not have done again. */
  identity?: MailIdentity;
  words?: Record<QueryField, string>;
}

export type UnownedDocument = Omit<IncomingDocument, "userId">;

interface MailIdentity {
  fingerprint: string;
  subject: string;
  fromName: string;
  fromAddress: string;
  sentAt: Date;
}

export interface StoredDocument {
  id: string;
  subject: string;
  isNew: boolean;
  /** It was erased for good, so it is not stored and has no id. */
  isErased?: true;
}

const MAX_HEADER_LENGTH = 1_000;

/** Stores a message once, however often and by whichever route it comes, and has it read. */
export async function storeDocument({ userId, ...mail }: IncomingDocument): Promise<StoredDocument> {
  const [stored] = await storeDocuments(userId, [mail]);
  return stored as StoredDocument;
}

/** As `storeDocument`, with one commit for all. The results are in the same order. */
export async function storeDocuments(userId: string, mails: UnownedDocument[]): Promise<StoredDocument[]> {
  if (mails.length === 0) return [];
  const rows: Row[] = [];
  for (const mail of mails) rows.push(await toRow(userId, mail));
  const { erased, created } = await transaction(userId, (tx) => insertNew(tx, userId, rows));
  const results: StoredDocument[] = [];
  for (const row of rows) {
    const { fingerprint, subject } = row.data;
    const id = created.get(row);
    if (erased.has(fingerprint)) results.push({ id: "", subject, isNew: false, isErased: true });
    else results.push({ id: id ?? (await meetAgain(row.data)), subject, isNew: id !== undefined });
  }
  return results;
}

type Row = Awaited<ReturnType<typeof toRow>>;

async function toRow(userId: string, mail: UnownedDocument) {
  const { kind, raw, source, words, status = "waiting", statusReason } = mail;
  assertNotTooLarge(raw);
  const identity = mail.identity ?? (await identify(raw));
  const isCardNews = isProgramSender(identity.fromAddress);
  return {
    words,
    data: { userId, kind, source, raw: withoutLocation(raw), status, statusReason, isCardNews, ...identity },
  };
}

async function insertNew(tx: Tx, userId: string, rows: Row[]) {
  const copies = groupBy(rows, ({ data }) => data.fingerprint);
  const erased = await admitMail(tx, userId, [...copies.keys()]);
  const firsts = [...copies].flatMap(([fingerprint, [first]]) =>
    first && !erased.has(fingerprint) ? first : [],
  );
  const inserted = await tx.document.createManyAndReturn({
    data: firsts.map(({ data }) => data),
    skipDuplicates: true,
    select: { id: true, fingerprint: true },
  });
  const ids = new Map(inserted.map(({ id, fingerprint }) => [fingerprint, id]));
  const created = firsts.flatMap((row) => {
    const id = ids.get(row.data.fingerprint);
    return id ? [[row, id] as const] : [];
  });
  const words = created.flatMap(([row, documentId]) => (row.words ? { documentId, ...row.words } : []));
  if (words.length > 0) await tx.documentWords.createMany({ data: words });
  if (created.some(([{ data }]) => data.status === "waiting"))
    await sendEvent(documentReceived, { userId }, tx);
  if (created.some(([{ data }]) => data.isCardNews)) await sendEvent(cardNewsReceived, { userId }, tx);
  return { erased, created: new Map(created) };
}

export function identityOf(message: MailMessage): MailIdentity {
  const clip = (text: string) => Buffer.from(text.slice(0, MAX_HEADER_LENGTH)).toString();
  return {
    fingerprint: fingerprintOf(message),
    subject: clip(message.subject),
    fromName: clip(message.from.name),
    fromAddress: clip(message.from.address),
    sentAt: message.sent?.at ?? new Date(),
  };
}

/** Mail that cannot be parsed is known by its bytes. Reading it then fails, which shows its owner why. */
async function identify(raw: Uint8Array): Promise<MailIdentity> {
  const headers = await parseHeaders(raw).catch(() => null);
  if (headers && sendersMessageId(headers)) return identityOf(headers);
  try {
    return identityOf(await parseOpening(raw));
  } catch (error) {
    if (!isAppError(error)) throw error;
    const known = headers
      ? identityOf(headers)
      : { subject: "", fromName: "", fromAddress: "", sentAt: new Date() };
    return { ...known, fingerprint: sha256(raw) };
  }
}

interface Repeat {
  userId: string;
  fingerprint: string;
  raw: Uint8Array<ArrayBuffer>;
  status: DocumentStatus;
}

/** A second copy changes nothing, unless it completes the first or spares it the wait for a yes. */
async function meetAgain({ userId, fingerprint, raw, status }: Repeat): Promise<string> {
  const first = await db().document.findUniqueOrThrow({
    where: { userId_fingerprint: { userId, fingerprint } },
    select: { id: true, status: true, raw: true },
  });
  const isReadable = status === "waiting" || status === "held";
  const completesIt =
    continues(raw, first.raw) || (isReadable && lacksAttachments(first.raw) && !lacksAttachments(raw));
  if (completesIt || (first.status === "held" && status === "waiting")) {
    await transaction(userId, (tx) =>
      revive(tx, { userId, documentId: first.id, status, raw: completesIt ? raw : undefined }),
    );
  }
  return first.id;
}

/** A half-downloaded mbox ends in half a message, which the whole file later brings in full. */
function continues(whole: Uint8Array, start: Uint8Array): boolean {
  if (Buffer.compare(whole.subarray(0, start.length), start) !== 0) return false;
  return whole.subarray(start.length).some((byte) => byte > 0x20);
}

async function revive(
  tx: Tx,
  mail: { userId: string; documentId: string; status: DocumentStatus; raw?: Repeat["raw"] },
) {
  const { userId, documentId, status, raw } = mail;
  await tx.document.updateMany({
    where: { id: documentId, userId },
    data: { raw, status, statusReason: null },
  });
  if (raw) await tx.documentWords.deleteMany({ where: { documentId } });
  // Named, because a batch may be reading its first half at this moment.
  if (status === "waiting") await sendEvent(documentReceived, raw ? { userId, documentId } : { userId }, tx);
}

/** For a caller that has read it already. Returns its id. */
export async function insertReadDocument(
  tx: Tx,
  {
    raw,
    identity,
    ...read
  }: Required<Pick<IncomingDocument, "userId" | "raw" | "identity" | "status">> & {
    kind?: DocumentKind;
    statusReason?: string;
    readBy: string | null;
    terms?: Terms;
  },
): Promise<string> {
  const data = { ...read, ...identity, source: "file" as const, raw: new Uint8Array(raw) };
  return (await tx.document.create({ data, select: { id: true } })).id;
}
