import { engineName, estimateCostUsd } from "@/lib/platform/ai/engine";
import { countUnaskedMail, setUnaskedMail } from "@/lib/platform/ai/usage";
import { db, type Tx, transaction } from "@/lib/platform/db";
import { type DocumentSource, Prisma } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { type HeldMail, LARGE_IMPORT_MAILS } from "./contract";
import { documentReceived } from "./events";
import { listDocuments } from "./records";

/** A typical receipt with our instructions, and the answer to it, rounded up. */
export const TOKENS_PER_MAIL = { input: 2_500, output: 400 };
export const IMPORTED: DocumentSource[] = ["file", "mbox"];

export function countHeldMail(userId: string): Promise<number> {
  return db().document.count({ where: { userId, status: "held" } });
}

/** The mail that waits for a yes before a paid model reads it, and what that would cost. */
export async function describeHeldMail(userId: string): Promise<HeldMail> {
  const count = await countHeldMail(userId);
  const tokens = { inputTokens: count * TOKENS_PER_MAIL.input, outputTokens: count * TOKENS_PER_MAIL.output };
  return {
    count,
    engine: engineName(),
    tokens: tokens.inputTokens + tokens.outputTokens,
    costUsd: estimateCostUsd(tokens),
  };
}

async function release(tx: Tx, userId: string, where: Prisma.DocumentWhereInput): Promise<number> {
  const { count } = await tx.document.updateMany({
    where: { ...where, userId, status: "held" },
    data: { status: "waiting" },
  });
  if (count > 0) await sendEvent(documentReceived, { userId }, tx);
  return count;
}

/** The user's yes: has all the held mail read. Returns how many. */
export function releaseHeldMail(userId: string): Promise<number> {
  return transaction(userId, async (tx) => {
    const count = await release(tx, userId, {});
    if (count > 0) await setUnaskedMail(userId, 0, tx);
    return count;
  });
}

/**
 * Has held mail from files read without asking, if there is little of it: the given mails, or all of them. What
 * was let through earlier today counts too, and so does all else that is held, so splitting an import changes
 * nothing. Returns how many it let through.
 */
export function releaseIfFew(userId: string, documentIds?: string[]): Promise<number> {
  const where = { source: { in: IMPORTED }, id: documentIds && { in: documentIds } };
  return transaction(userId, async (tx) => {
    const unasked = await countUnaskedMail(userId, tx);
    // A lone receipt need not wait for the answer about a backfill.
    const held =
      documentIds?.length === 1 ? 1 : await tx.document.count({ where: { userId, status: "held" } });
    if (unasked + held > LARGE_IMPORT_MAILS) return 0;
    const count = await release(tx, userId, where);
    if (count > 0) await setUnaskedMail(userId, unasked + count, tx);
    return count;
  });
}

/** Held mail that was never read, and so has no purchase. */
export const listDiscardable = async (tx: Tx, userId: string) =>
  (await listDocuments(userId, { status: "held" }, tx)).filter(({ readBy }) => readBy === null);

export const hasHeldMailSql = (userId: string): Prisma.Sql =>
  Prisma.sql`EXISTS (SELECT FROM "Document" WHERE "userId" = ${userId} AND status = 'held')`;
