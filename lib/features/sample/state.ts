import { z } from "zod";
import { dayIn, toDbDate } from "@/lib/base/dates";
import { AppError } from "@/lib/base/errors";
import { hasTransactions } from "@/lib/features/bank";
import { hasOwnDecisions } from "@/lib/features/checkout";
import { hasDocuments } from "@/lib/features/documents";
import { hasCardRows } from "@/lib/features/loyalty";
import { listConnections } from "@/lib/features/mail";
import { hasStandingChoices } from "@/lib/features/memories";
import { db, type Tx, transaction } from "@/lib/platform/db";
import { SampleStatus } from "@/lib/platform/db/generated/enums";
import { sendEvent } from "@/lib/platform/jobs";
import { getUser } from "@/lib/platform/users";
import { sampleChanged } from "@/lib/platform/users/sample-events";
import { removeSample } from "@/lib/platform/users/sample-mode";

export const sampleStateSchema = z.object({
  status: z.enum(SampleStatus),
  isReplaced: z.boolean().describe("Your own data removed it"),
});
export type SampleState = z.infer<typeof sampleStateSchema>;

export function findSample(userId: string, tx: Tx = db()): Promise<SampleState | null> {
  return tx.sample.findUnique({ where: { userId }, select: { status: true, isReplaced: true } });
}

/** Notes do not count, since the sample fills in only the blank ones. Nor does a verdict that got no answer. */
export async function isAccountEmpty(userId: string, tx: Tx = db()): Promise<boolean> {
  return !(
    (await hasDocuments(userId, tx)) ||
    (await listConnections(userId, tx)).length > 0 ||
    (await hasTransactions(userId, tx)) ||
    (await hasCardRows(userId, tx)) ||
    (await hasStandingChoices(userId, tx)) ||
    (await hasOwnDecisions(userId, tx, { isAnswered: true }))
  );
}

/** Asking again changes nothing. */
export async function requestSample(userId: string): Promise<void> {
  const day = toDbDate(dayIn((await getUser(userId)).timeZone));
  await transaction(userId, async (tx) => {
    const status = (await findSample(userId, tx))?.status ?? "removed";
    if (status === "ready") return;
    if (status !== "loading" && !(await isAccountEmpty(userId, tx)))
      throw new AppError(
        "conflict",
        "The sample loads only into an empty account, and this one has your data.",
      );
    if (status === "removing")
      throw new AppError("conflict", "The last sample is still being removed. Try again in a moment.");
    if (status === "removed") {
      await tx.sample.deleteMany({ where: { userId } });
      await tx.sample.create({ data: { userId, day } });
    }
    await sendEvent(sampleChanged, { userId }, tx);
  });
}

/** Removes the sample or, once it is gone, the notice that says so. */
export async function requestRemoval(userId: string): Promise<void> {
  await transaction(userId, async (tx) => {
    if (await removeSample(tx, userId, { isReplaced: false })) return;
    // The job may have failed and been dismissed.
    const { count } = await tx.sample.updateMany({
      where: { userId, status: "removing" },
      data: { isReplaced: false },
    });
    if (count > 0) await sendEvent(sampleChanged, { userId }, tx);
    await tx.sample.deleteMany({ where: { userId, status: "removed" } });
  });
}

/** Ends a restore: finishes what the archive's sample was in the middle of, or says that the account's is gone. */
export async function resumeSample(tx: Tx, userId: string, { wasReplaced }: { wasReplaced: boolean }) {
  const status = (await findSample(userId, tx))?.status;
  if (status === "loading" || status === "removing") await sendEvent(sampleChanged, { userId }, tx);
  if (!status && wasReplaced)
    await tx.sample.create({ data: { userId, status: "removed", isReplaced: true, day: new Date() } });
}
