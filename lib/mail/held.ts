import { engineName, estimateCostUsd } from "@/lib/ai/engine";
import { inBatches } from "@/lib/collections";
import { db, transaction } from "@/lib/db";
import { sendEvents } from "@/lib/events";
import type { HeldMail } from "./contract";
import { mailReceived } from "./events";

/** A typical receipt with our instructions, and the answer to it, rounded up. */
export const TOKENS_PER_MAIL = { input: 2_500, output: 400 };
const RELEASE_BATCH = 100;

export function countHeldMail(userId: string): Promise<number> {
  return db().email.count({ where: { userId, fate: "held" } });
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

/** Has the held mail read: all that is held now, or only the given ones. Returns how many. */
export async function releaseHeldMail(userId: string, emailIds?: string[]): Promise<number> {
  const held = await db().email.findMany({
    where: { userId, fate: "held", id: emailIds && { in: emailIds } },
    orderBy: { sentAt: "desc" },
    select: { id: true },
  });
  for (const batch of inBatches(held, RELEASE_BATCH)) {
    const ids = batch.map(({ id }) => id);
    await transaction(async (tx) => {
      const released = await tx.email.updateManyAndReturn({
        where: { userId, fate: "held", id: { in: ids } },
        data: { fate: "waiting" },
        select: { id: true },
      });
      await sendEvents(
        mailReceived,
        released.map(({ id }) => ({ userId, emailId: id })),
        tx,
      );
    });
  }
  return held.length;
}

/** Deletes the held mail, and forgets having seen it, so that a later import brings it in again. */
export function discardHeldMail(userId: string): Promise<number> {
  return transaction(async (tx) => {
    await tx.mboxBatch.deleteMany({ where: { userId } });
    await tx.mailboxMessage.deleteMany({ where: { mailbox: { userId }, state: "kept" } });
    const { count } = await tx.email.deleteMany({ where: { userId, fate: "held", purchase: null } });
    return count;
  });
}
