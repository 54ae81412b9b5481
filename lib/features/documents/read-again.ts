import { AppError, notFound } from "@/lib/base/errors";
import { BUILT_IN, estimateCostUsd, hasModel, isPaidModel } from "@/lib/platform/ai/engine";
import { db, transaction } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { hasSample } from "@/lib/platform/users/sample-mode";
import type { RereadOffer } from "./contract";
import { documentReceived } from "./events";
import { TOKENS_PER_MAIL } from "./held";
import type { DocumentRef } from "./records";

const WAITING = { status: "waiting", statusReason: null } as const;

export async function readAgain({ userId, documentId }: DocumentRef): Promise<void> {
  const where = { userId, isHidden: false, id: documentId };
  return transaction(userId, async (tx) => {
    const { count } = await tx.document.updateMany({ where, data: WAITING });
    if (count === 0) throw notFound("mail");
    await sendEvent(documentReceived, { userId, documentId }, tx);
  });
}

const READ_WITHOUT_MODEL = {
  readBy: BUILT_IN,
  kind: { notIn: ["entry", "order"] },
  status: { in: ["read", "not_a_purchase"] },
} satisfies Prisma.DocumentWhereInput;

const mailToReread = (userId: string) => ({ ...READ_WITHOUT_MODEL, userId, isHidden: false });

/** How much there is for a newly set model to read again, and what that would cost. */
export async function offerReread(userId: string): Promise<RereadOffer> {
  const count =
    hasModel() && !(await hasSample(userId)) ? await db().document.count({ where: mailToReread(userId) }) : 0;
  const tokens = {
    inputTokens: count * TOKENS_PER_MAIL.input,
    outputTokens: count * TOKENS_PER_MAIL.output,
  };
  return { count, isPaid: isPaidModel(), costUsd: estimateCostUsd(tokens) };
}

export async function rereadWithModel(userId: string): Promise<number> {
  if (!hasModel()) throw new AppError("conflict", "No model is set. Set one in Settings first.");
  if (await hasSample(userId)) return 0;
  const where = mailToReread(userId);
  return transaction(userId, async (tx) => {
    const { count } = await tx.document.updateMany({ where, data: WAITING });
    if (count > 0) await sendEvent(documentReceived, { userId }, tx);
    return count;
  });
}
