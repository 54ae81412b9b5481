import { type DocumentSummary, listDocuments } from "@/lib/features/documents";
import { type Tx, transaction } from "@/lib/platform/db";
import type { Membership } from "@/lib/platform/db/generated/client";

/** Enough to know a mail again where a scan has it under a connected mailbox's own id. */
export type MailTrace = Pick<DocumentSummary, "id" | "fromAddress" | "sentAt">;

type Citation = Pick<Membership, "sourceEmailId" | "sourceEmailFrom" | "sourceEmailDate">;

export function isSourceOf(card: Citation, { id, fromAddress, sentAt }: MailTrace): boolean {
  const isCopy = card.sourceEmailFrom === fromAddress && card.sourceEmailDate?.getTime() === sentAt.getTime();
  return card.sourceEmailId === id || isCopy;
}

/** Takes these mails out of the scans' cache, and out of the latest scan's list of what it read. */
async function forgetScanned(tx: Tx, userId: string, mails: MailTrace[]): Promise<void> {
  if (mails.length === 0) return;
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

export function forgetHiddenMail(userId: string): Promise<void> {
  return transaction(userId, async (tx) =>
    forgetScanned(tx, userId, await listDocuments(userId, { isHidden: true }, tx)),
  );
}

const UNTYPED = { isTierTyped: false, isExpiryTyped: false, typedBalance: null, typedPointsExpiry: null };

/** A card that the user has edited, preferred or rejected is theirs, and loses only its quotation. */
export async function eraseFromCards(tx: Tx, userId: string, mails: MailTrace[]): Promise<void> {
  const reports = await tx.pointsReport.findMany({ where: { userId }, omit: { facts: true } });
  const quoting = reports.filter((report) => mails.some((mail) => isSourceOf(report, mail)));
  await tx.pointsReport.deleteMany({ where: { userId, id: { in: quoting.map(({ id }) => id) } } });
  const cards = await tx.membership.findMany({ where: { userId } });
  const read = cards.filter((card) => mails.some((mail) => isSourceOf(card, mail)));
  const where = { userId, id: { in: read.map(({ id }) => id) } };
  await tx.membership.deleteMany({
    where: { ...where, ...UNTYPED, isPrimary: false, status: { not: "rejected" } },
  });
  await tx.membership.updateMany({
    where,
    data: {
      evidence: null,
      sourceEmailId: null,
      sourceEmailDate: null,
      sourceEmailSubject: null,
      sourceEmailFrom: null,
    },
  });
  await forgetScanned(tx, userId, mails);
  // A running scan's conversation with the model may quote the mail.
  await tx.scanTurn.deleteMany({ where: { scan: { userId } } });
  await tx.scan.updateMany({
    where: { userId, status: "running" },
    data: { status: "stopped", finishedAt: new Date() },
  });
}

export async function deleteCardsAndScans(tx: Tx, userId: string): Promise<void> {
  const where = { userId };
  await tx.membership.deleteMany({ where });
  await tx.pointsReport.deleteMany({ where });
  await tx.scan.deleteMany({ where });
  await tx.cachedMail.deleteMany({ where });
}
