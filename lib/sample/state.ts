import { type Day, dayIn, fromDbDate, toDbDate } from "@/lib/dates";
import { db, transaction } from "@/lib/db";
import type { SampleStatus } from "@/lib/db/generated/enums";
import { AppError } from "@/lib/errors";
import { sendEvent } from "@/lib/events";
import { getUser } from "@/lib/users";
import { sampleChanged } from "./events";

export interface SampleRef {
  userId: string;
  /** The day that the sample is dated up to. */
  today: Day;
}

export async function findSample(userId: string): Promise<{ status: SampleStatus; today: Day } | null> {
  const sample = await db().sample.findUnique({ where: { userId }, select: { status: true, day: true } });
  return sample && { status: sample.status, today: fromDbDate(sample.day) };
}

/** Asking again changes nothing. */
export async function requestSample(userId: string): Promise<void> {
  const day = toDbDate(dayIn((await getUser(userId)).timeZone));
  await transaction(async (tx) => {
    await tx.sample.createMany({ data: { userId, day }, skipDuplicates: true });
    const { status } = await tx.sample.findUniqueOrThrow({ where: { userId } });
    if (status === "removing")
      throw new AppError("conflict", "The last sample is still being removed. Try again in a moment.");
    if (status === "loading") await sendEvent(sampleChanged, { userId }, tx);
  });
}

export async function requestRemoval(userId: string): Promise<void> {
  await transaction(async (tx) => {
    const { count } = await tx.sample.updateMany({ where: { userId }, data: { status: "removing" } });
    if (count > 0) await sendEvent(sampleChanged, { userId }, tx);
  });
}

export async function markSampleReady({ userId }: SampleRef): Promise<void> {
  await db().sample.updateMany({ where: { userId, status: "loading" }, data: { status: "ready" } });
}
