import { isAppError } from "@/lib/base/errors";
import { mailReceived } from "@/lib/features/mail/events";
import { sha256 } from "@/lib/platform/config/crypto";
import { db, type Tx, transaction } from "@/lib/platform/db";
import type { EmailFate, EmailSource } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { fingerprintOf, sendersMessageId } from "@/lib/readers/document/fingerprint";
import type { MailMessage } from "@/lib/readers/document/message";
import { assertNotTooLarge, parseMessage } from "@/lib/readers/document/parse-message";
import type { QueryField } from "@/lib/readers/query/query";
import { admitMail } from "./admit";

interface IncomingMail {
  userId: string;
  raw: Uint8Array;
  source: EmailSource;
  /** "waiting", the default, has it read at once. */
  fate?: EmailFate;
  fateReason?: string;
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

export interface StoredEmail {
  id: string;
  subject: string;
  isNew: boolean;
  /** It was erased for good, so it is not stored and has no id. */
  isErased?: true;
}

const MAX_HEADER_LENGTH = 1_000;

/** Stores a message once, however often and by whichever route it comes, and has it read. */
export async function storeEmail(mail: IncomingMail): Promise<StoredEmail> {
  const { userId, raw, source, words, fate = "waiting", fateReason } = mail;
  assertNotTooLarge(raw);
  const identity = mail.identity ?? (await identify(raw));
  const row = { userId, source, raw: new Uint8Array(raw), fate, fateReason, ...identity };
  const id = await transaction(async (tx) => {
    if ((await admitMail(tx, userId, [identity.fingerprint])).size > 0) return null;
    const [created] = await tx.email.createManyAndReturn({
      data: row,
      skipDuplicates: true,
      select: { id: true },
    });
    if (created && words) await tx.emailWords.createMany({ data: { emailId: created.id, ...words } });
    if (created && fate === "waiting") await sendEvent(mailReceived, { userId }, tx);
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

/** Parses the headers alone, which is all that most mail needs before it is acknowledged. */
function parseHeaders(raw: Uint8Array): Promise<MailMessage> {
  const bytes = Buffer.from(raw.buffer, raw.byteOffset, raw.byteLength);
  const ends = ["\r\n\r\n", "\n\n"].map((blank) => bytes.indexOf(blank, 8)).filter((index) => index > 0);
  return parseMessage(bytes.subarray(0, Math.min(bytes.length, ...ends)));
}

/** Mail that cannot be parsed is known by its bytes. Reading it then fails, which shows its owner why. */
async function identify(raw: Uint8Array): Promise<MailIdentity> {
  const headers = await parseHeaders(raw).catch(() => null);
  if (headers && sendersMessageId(headers)) return identityOf(headers);
  try {
    return identityOf(await parseMessage(raw));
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
  fate: EmailFate;
}

/** A second copy changes nothing, unless it completes the first or spares it the wait for a yes. */
async function meetAgain({ userId, fingerprint, raw, fate }: Repeat): Promise<string> {
  const first = await db().email.findUniqueOrThrow({
    where: { userId_fingerprint: { userId, fingerprint } },
    select: { id: true, fate: true, raw: true },
  });
  const completesIt = continues(raw, first.raw);
  if (completesIt || (first.fate === "held" && fate === "waiting")) {
    await transaction((tx) =>
      revive(tx, { userId, emailId: first.id, fate, raw: completesIt ? raw : undefined }),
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
  mail: { userId: string; emailId: string; fate: EmailFate; raw?: Repeat["raw"] },
) {
  const { userId, emailId, fate, raw } = mail;
  await tx.email.updateMany({ where: { id: emailId, userId }, data: { raw, fate, fateReason: null } });
  if (raw) await tx.emailWords.deleteMany({ where: { emailId } });
  // Named, because a batch may be reading its first half at this moment.
  if (fate === "waiting") await sendEvent(mailReceived, raw ? { userId, emailId } : { userId }, tx);
}
