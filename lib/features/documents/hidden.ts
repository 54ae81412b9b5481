import { db, lockUser, type Tx } from "@/lib/platform/db";
import type { Email, Membership, Prisma } from "@/lib/platform/db/generated/client";

/** Enough to know a mail again where a scan has it under a connected mailbox's own id. */
export type MailTrace = Pick<Email, "id" | "fingerprint" | "fromAddress" | "sentAt">;

/** The mails of deleted purchases, with those merged into them. They are kept for Undo, and shown nowhere. */
export function listDeletedMail(userId: string, tx: Tx = db()): Promise<MailTrace[]> {
  return tx.$queryRaw<MailTrace[]>`
    SELECT e.id, e.fingerprint, e."fromAddress", e."sentAt"
    FROM "PurchaseContext" head
    JOIN "PurchaseContext" p ON p.id = head.id OR p."mergedIntoId" = head.id
    JOIN "Email" e ON e.id = p."emailId"
    WHERE head."userId" = ${userId} AND head.status = 'deleted'`;
}

/** The condition for the user's mail that may be listed, served or searched. */
export async function shownMail(userId: string): Promise<Prisma.EmailWhereInput> {
  return { userId, NOT: { id: { in: (await listDeletedMail(userId)).map(({ id }) => id) } } };
}

export async function findErased(tx: Tx, userId: string, fingerprints: string[]): Promise<Set<string>> {
  const rows = await tx.erasedMail.findMany({ where: { userId, fingerprint: { in: fingerprints } } });
  return new Set(rows.map(({ fingerprint }) => fingerprint));
}

/** Holds each of these fingerprints that belongs to a deleted or an erased mail. */
export async function findUnwanted(tx: Tx, userId: string, fingerprints: string[]): Promise<Set<string>> {
  if (fingerprints.length === 0) return new Set();
  const deleted = (await listDeletedMail(userId, tx)).map(({ fingerprint }) => fingerprint);
  return new Set([...deleted, ...(await findErased(tx, userId, fingerprints))]);
}

export function isSourceOf(card: Membership, { id, fromAddress, sentAt }: MailTrace): boolean {
  const isCopy = card.sourceEmailFrom === fromAddress && card.sourceEmailDate?.getTime() === sentAt.getTime();
  return card.sourceEmailId === id || isCopy;
}

/** Takes these mails out of the scans' cache, and out of the latest scan's list of what it read. */
export async function forgetScanned(tx: Tx, userId: string, mails: MailTrace[]): Promise<void> {
  if (mails.length === 0) return;
  await lockUser(tx, userId, "cards");
  const cached = await tx.cachedMail.findMany({
    where: { userId },
    select: { emailId: true, fromAddress: true, sentAt: true },
  });
  const copies = cached.filter((copy) =>
    mails.some((mail) => mail.fromAddress === copy.fromAddress && +mail.sentAt === +copy.sentAt),
  );
  const ids = [...mails.map(({ id }) => id), ...copies.map(({ emailId }) => emailId)];
  await tx.cachedMail.deleteMany({ where: { userId, emailId: { in: ids } } });
  await tx.scanCall.deleteMany({ where: { scan: { userId }, tool: "readEmail", input: { in: ids } } });
}
