import { BUILT_IN, estimateCostUsd, hasModel, isPaidModel } from "@/lib/ai/engine";
import { db, transaction } from "@/lib/db";
import type { Prisma } from "@/lib/db/generated/client";
import { AppError, notFound } from "@/lib/errors";
import { sendEvent } from "@/lib/events";
import { mailReceived } from "@/lib/mail/events";
import { TOKENS_PER_MAIL } from "@/lib/mail/held";
import type { EmailRef, RereadOffer } from "./contract";

const WAITING = { fate: "waiting", fateReason: null } as const;

export function readAgain({ userId, emailId }: EmailRef): Promise<void> {
  return transaction(async (tx) => {
    const { count } = await tx.email.updateMany({ where: { id: emailId, userId }, data: WAITING });
    if (count === 0) throw notFound("mail");
    await sendEvent(mailReceived, { userId, emailId }, tx);
  });
}

const READ_WITHOUT_MODEL = {
  readBy: BUILT_IN,
  isSample: false,
  fate: { in: ["read", "not_a_purchase"] },
  NOT: { purchase: { status: "deleted" } },
} satisfies Prisma.EmailWhereInput;

/** How much there is for a newly set model to read again, and what that would cost. */
export async function offerReread(userId: string): Promise<RereadOffer> {
  const count = hasModel() ? await db().email.count({ where: { ...READ_WITHOUT_MODEL, userId } }) : 0;
  const tokens = {
    inputTokens: count * TOKENS_PER_MAIL.input,
    outputTokens: count * TOKENS_PER_MAIL.output,
  };
  return { count, isPaid: isPaidModel(), costUsd: estimateCostUsd(tokens) };
}

export async function rereadWithModel(userId: string): Promise<number> {
  if (!hasModel()) throw new AppError("conflict", "No model is set. Set one in Settings first.");
  return transaction(async (tx) => {
    const { count } = await tx.email.updateMany({ where: { ...READ_WITHOUT_MODEL, userId }, data: WAITING });
    if (count > 0) await sendEvent(mailReceived, { userId }, tx);
    return count;
  });
}
