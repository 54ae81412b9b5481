import { addDays, type Day, dayIn, earlierOf, laterOf, toDbDate } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import { setCounting, setRepayment } from "@/lib/features/memories";
import { db, transaction } from "@/lib/platform/db";
import type { Alert } from "@/lib/platform/db/generated/client";
import { getUser } from "@/lib/platform/users";
import type { Answer } from "./contract";
import { type Finding, findingSchema } from "./finding";
import { refreshAlerts, statusOf } from "./refresh";
import { setCancelled } from "./subscriptions/manage";

const SNOOZE_DAYS = 7;

/** A snooze does not outlast a deadline. */
function snoozeEnd({ dueDate }: Finding, today: Day): Day {
  const usual = addDays(today, SNOOZE_DAYS);
  return dueDate && dueDate > today
    ? laterOf(addDays(today, 1), earlierOf(usual, addDays(dueDate, -1)))
    : usual;
}

function applySettling(
  userId: string,
  { onSettled }: Finding,
  isSettled: boolean,
  today: Day,
): Promise<unknown> | undefined {
  if (!onSettled) return undefined;
  if ("cancel" in onSettled) return setCancelled(userId, onSettled.cancel, isSettled ? today : null);
  return "debtId" in onSettled
    ? setRepayment(userId, onSettled.debtId, onSettled.paymentId, isSettled)
    : setCounting({ userId, memoryId: onSettled.countRefund, ruling: isSettled ? "spending" : null });
}

async function storeAnswer(alert: Alert, said: Answer, today: Day): Promise<void> {
  const { id, userId, key } = alert;
  const finding = findingSchema.parse(alert.finding);
  const until = said.status === "snoozed" ? toDbDate(said.until ?? snoozeEnd(finding, today)) : null;
  const answer = said.status === "open" ? undefined : { status: said.status, until };
  if (said.status === "settled" || alert.status === "settled")
    await applySettling(userId, finding, said.status === "settled", today);
  await transaction(userId, async (tx) => {
    await tx.alertAnswer.deleteMany({ where: { userId, key } });
    if (answer) await tx.alertAnswer.create({ data: { userId, key, ...answer } });
    await tx.alert.updateMany({
      where: { id },
      data: { status: statusOf(alert.status !== "closed", answer, today) },
    });
  });
}

export async function answerAlerts(userId: string, ids: string[], said: Answer): Promise<void> {
  const alerts = await db().alert.findMany({ where: { id: { in: ids }, userId } });
  if (alerts.length < new Set(ids).size) throw notFound("alert");
  const today = dayIn((await getUser(userId)).timeZone);
  for (const alert of alerts) await storeAnswer(alert, said, today);
  // A cause may have gone while its alert was put away.
  if (said.status === "open") await refreshAlerts(userId);
}
