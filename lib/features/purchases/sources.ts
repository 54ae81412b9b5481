import { z } from "zod";
import { shownMail } from "@/lib/features/documents/hidden";
import { db } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import type { EmailRef, MailFate, PurchaseRef } from "./contract";

const select = {
  id: true,
  subject: true,
  fromName: true,
  fromAddress: true,
  sentAt: true,
  fate: true,
  fateReason: true,
  purchase: { select: { id: true, status: true, mergedIntoId: true } },
} as const;

type Row = Prisma.EmailGetPayload<{ select: typeof select }>;

function reasonOf({ fate, fateReason, purchase }: Row): string | null {
  if (fateReason || fate !== "read") return fateReason;
  return purchase?.status === "merged" ? "About the same order as another mail." : null;
}

function toFate(row: Row): MailFate {
  const { id, subject, fromName, fromAddress, sentAt, fate, purchase } = row;
  const isShown = purchase && purchase.status !== "merged";
  return {
    id,
    subject,
    from: fromName || fromAddress,
    sentAt: sentAt.toISOString(),
    fate,
    reason: reasonOf(row),
    purchaseId: isShown ? purchase.id : (purchase?.mergedIntoId ?? null),
  };
}

/** Mail that the user sent or dropped in singly, and any mail that failed. The latest to arrive is first. */
export async function listMailFates(options: {
  userId: string;
  limit: number;
  cursor?: string;
}): Promise<Page<MailFate>> {
  const { userId, limit } = options;
  const before = decodeCursor(options.cursor, z.uuid());
  const rows = await db().email.findMany({
    where: {
      ...(await shownMail(userId)),
      id: before ? { lt: before } : undefined,
      OR: [{ source: { in: ["postmark", "sendgrid", "file"] } }, { fate: "failed" }],
    },
    select,
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  return toPage(rows.map(toFate), limit, ({ id }) => id);
}

export async function listMailsOfPurchase({ userId, purchaseId }: PurchaseRef): Promise<MailFate[]> {
  const rows = await db().purchaseContext.findMany({
    where: { userId, OR: [{ id: purchaseId }, { mergedIntoId: purchaseId }] },
    select: { email: { select } },
    orderBy: { email: { sentAt: "asc" } },
  });
  return rows.map(({ email }) => toFate(email));
}

export async function findMailFate({ userId, emailId }: EmailRef): Promise<MailFate | null> {
  const row = await db().email.findFirst({ where: { ...(await shownMail(userId)), id: emailId }, select });
  return row && toFate(row);
}

export const countFailedMail = async (userId: string): Promise<number> =>
  db().email.count({ where: { ...(await shownMail(userId)), fate: "failed" } });
