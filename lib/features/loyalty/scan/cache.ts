import { z } from "zod";
import { findHiddenOrErased } from "@/lib/features/documents";
import { openMailboxes } from "@/lib/features/mail";
import { db, type Tx } from "@/lib/platform/db";
import { fingerprintOf } from "@/lib/readers/document/fingerprint";
import type { MailMessage } from "@/lib/readers/document/message";
import { visibleText } from "@/lib/readers/document/visible-text";
import {
  GREETING_WITHIN,
  hasNamelessReader,
  readersOf,
  withReadersNamed,
} from "@/lib/readers/loyalty/recipients";
import type { ReadableMail } from "@/lib/readers/loyalty/sighting";
import { MAX_PREVIEWS } from "./budget";

const CAPACITY = 200;
const MAX_TEXT_LENGTH = 100_000;
const MAX_HEADER_LENGTH = 300;
const MAX_RECIPIENTS = 5;
const UNSTORABLE = /\0|\p{Surrogate}/gu;

const recipientsSchema = z.array(z.object({ name: z.string(), address: z.string() }));

export interface CachedPreview {
  id: string;
  subject: string;
  fromName: string;
  fromAddress: string;
  sentAt: Date;
}

export type CachedMail = ReadableMail & CachedPreview;

const storable = (text: string, max = MAX_HEADER_LENGTH) => text.slice(0, max).replace(UNSTORABLE, "");

export const senderOf = ({ fromName, fromAddress }: CachedPreview) => `${fromName} <${fromAddress}>`.trim();

/** Those of `ids` that are cached, in the order given. */
export async function cachedPreviews(userId: string, ids: string[]): Promise<CachedPreview[]> {
  const rows = await db().cachedMail.findMany({
    where: { userId, emailId: { in: ids } },
    select: { emailId: true, subject: true, fromName: true, fromAddress: true, sentAt: true },
  });
  const byId = new Map(rows.map(({ emailId, ...preview }) => [emailId, { id: emailId, ...preview }]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Those of `ids` that are cached, in the order given. */
export async function cachedMails(userId: string, ids: string[]): Promise<CachedMail[]> {
  const rows = await db().cachedMail.findMany({
    where: { userId, emailId: { in: ids.map((id) => storable(id)) } },
  });
  const byId = new Map(rows.map((row) => [row.emailId, fromRow(row)]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** The mails as they are judged, with what they and the rest of the cache say of their reader's name. */
export async function withKnownReaders(userId: string, mails: CachedMail[]): Promise<CachedMail[]> {
  if (!mails.some(hasNamelessReader)) return mails;
  const rows = await db().$queryRaw<{ to: unknown; text: string }[]>`
    SELECT "to", left(text, ${GREETING_WITHIN}::int) AS text FROM "CachedMail"
    WHERE "userId" = ${userId} AND "emailId" <> ALL(${mails.map(({ id }) => id)}::text[])`;
  const cached = rows.map(({ to, text }) => ({ to: recipientsSchema.parse(to), text }));
  return withReadersNamed(mails, [...cached, ...mails]);
}

function toRow(emailId: string, sentAt: Date, message: MailMessage) {
  return {
    emailId,
    subject: storable(message.subject),
    fromName: storable(message.from.name),
    // From the end, so that cutting a long address cannot change its domain.
    fromAddress: storable(message.from.address.slice(-MAX_HEADER_LENGTH)),
    to: readersOf(message)
      .slice(0, MAX_RECIPIENTS)
      .map(({ name, address }) => ({ name: storable(name), address: storable(address) })),
    sentAt,
    text: storable(visibleText(message), MAX_TEXT_LENGTH),
    failedDmarc: message.failedDmarc,
  };
}

type Row = ReturnType<typeof toRow>;

const fromRow = (row: Omit<Row, "to"> & { to: unknown }): CachedMail => ({
  ...row,
  id: row.emailId,
  from: { name: row.fromName, address: row.fromAddress },
  to: recipientsSchema.parse(row.to),
});

export const toCachedMail = (emailId: string, sentAt: Date, message: MailMessage): CachedMail =>
  fromRow(toRow(emailId, sentAt, message));

interface Found {
  ids: string[];
  /** Those that the cache lacks. */
  downloaded: { fingerprint: string; row: Row }[];
}

/**
 * A search's mails join the back of the queue, so that none is pushed out before it can be read. A mail that
 * was deleted during the search is left out.
 */
export async function enqueue(tx: Tx, userId: string, { ids, downloaded }: Found): Promise<void> {
  const unwanted = await findHiddenOrErased(
    tx,
    userId,
    downloaded.map(({ fingerprint }) => fingerprint),
  );
  const rows = downloaded.flatMap(({ fingerprint, row }) =>
    unwanted.has(fingerprint) ? [] : { ...row, userId },
  );
  await tx.cachedMail.createMany({ data: rows, skipDuplicates: true });
  await tx.cachedMail.updateMany({
    where: { userId, emailId: { in: ids } },
    data: { queuedAt: new Date() },
  });
  const overflow = await tx.cachedMail.findMany({
    where: { userId },
    orderBy: [{ queuedAt: "desc" }, { sentAt: "asc" }],
    skip: CAPACITY,
    select: { emailId: true },
  });
  await tx.cachedMail.deleteMany({
    where: { userId, emailId: { in: overflow.map(({ emailId }) => emailId) } },
  });
}

interface SearchRequest {
  userId: string;
  query: string;
  signal: AbortSignal;
  limit?: number;
  fromOldest?: boolean;
  passingOver?: Parameters<typeof openMailboxes>[1];
}

/** Searches the mailbox, downloading only what the cache lacks. */
export async function searchMailboxes(request: SearchRequest): Promise<Found> {
  const { userId, query, signal, limit = MAX_PREVIEWS, fromOldest, passingOver } = request;
  const mailbox = await openMailboxes(userId, passingOver);
  if (!mailbox) return { ids: [], downloaded: [] };
  const known = async (ids: string[]) =>
    (await cachedPreviews(userId, ids)).map((mail) => ({ ...mail, from: senderOf(mail), date: mail.sentAt }));
  const hits = await mailbox.search(query, { limit, fromOldest, signal, known });
  const ids = hits.map(({ id }) => id);
  const cached = new Set((await cachedPreviews(userId, ids)).map(({ id }) => id));
  const downloaded = [];
  for (const hit of hits.filter(({ id }) => !cached.has(id))) {
    const message = await mailbox.fetch(hit.id, { signal });
    downloaded.push({ fingerprint: fingerprintOf(message), row: toRow(hit.id, hit.date, message) });
  }
  // A connected mailbox still has the mail that was deleted or erased here.
  const unwanted = await findHiddenOrErased(
    db(),
    userId,
    downloaded.map(({ fingerprint }) => fingerprint),
  );
  const left = downloaded.flatMap(({ fingerprint, row }) => (unwanted.has(fingerprint) ? row.emailId : []));
  return { ids: ids.filter((id) => !left.includes(id)), downloaded };
}
