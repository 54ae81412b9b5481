import { BUILT_IN, estimateCostUsd, hasModel, isPaidModel } from "@/lib/ai/engine";
import { db, transaction } from "@/lib/db";
import type { Prisma } from "@/lib/db/generated/client";
import { AppError, notFound } from "@/lib/errors";
import { sendEvents } from "@/lib/events";
import { mailReceived } from "@/lib/mail/events";
import { TOKENS_PER_MAIL } from "@/lib/mail/held";
import type { EmailRef, RereadOffer } from "./contract";

const BATCH_SIZE = 100;

async function queue(userId: string, where: Prisma.EmailWhereInput): Promise<number> {
  return transaction(async (tx) => {
    const emails = await tx.email.findMany({
      where: { ...where, userId },
      select: { id: true },
      take: BATCH_SIZE,
    });
    const ids = emails.map(({ id }) => id);
    await tx.email.updateMany({
      where: { userId, id: { in: ids } },
      data: { fate: "waiting", fateReason: null },
    });
    await sendEvents(
      mailReceived,
      ids.map((emailId) => ({ userId, emailId })),
      tx,
    );
    return ids.length;
  });
}

export async function readAgain({ userId, emailId }: EmailRef): Promise<void> {
  if ((await queue(userId, { id: emailId })) === 0) throw notFound("mail");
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
  let total = 0;
  while (true) {
    const queued = await queue(userId, READ_WITHOUT_MODEL);
    total += queued;
    if (queued < BATCH_SIZE) return total;
  }
}
