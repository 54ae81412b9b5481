import { isAppError } from "@/lib/base/errors";
import { isProgramSender } from "@/lib/catalog/loyalty/senders";
import { sha256 } from "@/lib/platform/config/crypto";
import { db, type Tx, transaction } from "@/lib/platform/db";
import type { DocumentKind, DocumentSource, DocumentStatus } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { lacksAttachments } from "@/lib/readers/document/emlx";
import { fingerprintOf, sendersMessageId } from "@/lib/readers/document/fingerprint";
import type { MailMessage } from "@/lib/readers/document/message";
import { assertNotTooLarge, parseHeaders, parseOpening } from "@/lib/readers/document/parse-message";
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
export async function storeDocument(mail: IncomingDocument): Promise<StoredDocument> {
  const { userId, kind, raw, source, words, status = "waiting", statusReason } = mail;
  assertNotTooLarge(raw);
  const identity = mail.identity ?? (await identify(raw));
  const row = { userId, kind, source, raw: new Uint8Array(raw), status, statusReason, ...identity };
  const isCardNews = isProgramSender(identity.fromAddress);
  const id = await transaction(async (tx) => {
    if ((await admitMail(tx, userId, [identity.fingerprint])).size > 0) return null;
    const [created] = await tx.document.createManyAndReturn({
      data: { ...row, isCardNews },
      skipDuplicates: true,
      select: { id: true },
    });
    if (created && words) await tx.documentWords.createMany({ data: { documentId: created.id, ...words } });
    if (created && status === "waiting") await sendEvent(documentReceived, { userId }, tx);
    if (created && isCardNews) await sendEvent(cardNewsReceived, { userId }, tx);
    return created?.id;
  });
  if (id === null) return { id: "", subject: identity.subject, isNew: false, isErased: true };
  if (id) return { id, subject: identity.subject, isNew: true };
  return { id: await meetAgain(row), subject: identity.subject, isNew: false };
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
    await transaction((tx) =>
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

/** For a caller that has read it already, and holds the locks. Returns its id. */
export async function insertReadDocument(
  tx: Tx,
  {
    raw,
    identity,
    ...read
  }: Required<Pick<IncomingDocument, "userId" | "raw" | "identity" | "status">> & {
    statusReason?: string;
    readBy: string | null;
  },
): Promise<string> {
  const data = { ...read, ...identity, source: "file" as const, raw: new Uint8Array(raw) };
  return (await tx.document.create({ data, select: { id: true } })).id;
}
