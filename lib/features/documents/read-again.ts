import { AppError, notFound } from "@/lib/base/errors";
import { mailReceived } from "@/lib/features/mail/events";
import type { EmailRef, RereadOffer } from "@/lib/features/purchases/contract";
import { BUILT_IN, estimateCostUsd, hasModel, isPaidModel } from "@/lib/platform/ai/engine";
import { db, transaction } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { hasSample } from "@/lib/platform/users/sample-mode";
import { TOKENS_PER_MAIL } from "./held";
import { shownMail } from "./hidden";

const WAITING = { fate: "waiting", fateReason: null } as const;

export async function readAgain({ userId, emailId }: EmailRef): Promise<void> {
  const where = { ...(await shownMail(userId)), id: emailId };
  return transaction(async (tx) => {
    const { count } = await tx.email.updateMany({ where, data: WAITING });
    if (count === 0) throw notFound("mail");
    await sendEvent(mailReceived, { userId, emailId }, tx);
  });
}

const READ_WITHOUT_MODEL = {
  readBy: BUILT_IN,
  fate: { in: ["read", "not_a_purchase"] },
} satisfies Prisma.EmailWhereInput;

const mailToReread = async (userId: string) => ({ ...READ_WITHOUT_MODEL, ...(await shownMail(userId)) });

/** How much there is for a newly set model to read again, and what that would cost. */
export async function offerReread(userId: string): Promise<RereadOffer> {
  const count =
    hasModel() && !(await hasSample(userId))
      ? await db().email.count({ where: await mailToReread(userId) })
      : 0;
  const tokens = {
    inputTokens: count * TOKENS_PER_MAIL.input,
    outputTokens: count * TOKENS_PER_MAIL.output,
  };
  return { count, isPaid: isPaidModel(), costUsd: estimateCostUsd(tokens) };
}

export async function rereadWithModel(userId: string): Promise<number> {
  if (!hasModel()) throw new AppError("conflict", "No model is set. Set one in Settings first.");
  if (await hasSample(userId)) return 0;
  const where = await mailToReread(userId);
  return transaction(async (tx) => {
    const { count } = await tx.email.updateMany({ where, data: WAITING });
    if (count > 0) await sendEvent(mailReceived, { userId }, tx);
    return count;
  });
}
