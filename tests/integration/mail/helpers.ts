import { type MailboxStatus, mailboxSchema } from "@/lib/features/mail/contract";
import { mailboxSyncRequested } from "@/lib/features/mail/events";
import { db } from "@/lib/platform/db";
import { sendEvent } from "@/lib/platform/jobs";
import { json, settle, type TestUser } from "@/tests/support";

export async function mailboxOf(user: TestUser): Promise<MailboxStatus> {
  return mailboxSchema.parse((await json(user, "GET /api/mailboxes")).items[0]);
}

/** The order numbers in the subjects of the stored mail. */
export async function ordersOf(user: TestUser): Promise<number[]> {
  const emails = await db().document.findMany({ where: { userId: user.id }, select: { subject: true } });
  return emails.flatMap(({ subject }) => Number(/\d{4}/.exec(subject)?.[0]) || []).sort();
}

export async function syncByHand(user: TestUser) {
  await json(user, `POST /api/mailboxes/${(await mailboxOf(user)).id}/sync`);
  return settle(user);
}

/** As the schedule asks for it, but for this user alone. */
export async function syncBySchedule(user: TestUser) {
  await sendEvent(mailboxSyncRequested, { userId: user.id, mailboxId: (await mailboxOf(user)).id });
  return settle(user);
}

export const minutesUntil = (instant: string | null): number =>
  Math.round((Date.parse(instant ?? "") - Date.now()) / 60_000);
