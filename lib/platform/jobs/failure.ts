import { isAppError } from "@/lib/base/errors";
import type { Tx } from "@/lib/platform/db";
import { type EventType, sendEvent, taskKey, type UserScoped } from ".";

/** False when the input is at fault, so that trying again is of no use. */
export const mayPass = (error: unknown): boolean =>
  !isAppError(error) || error.code === "unavailable" || error.code === "rate_limited";

/** Records that one item of a batch failed, as a task that the user can try again or dismiss. */
export async function storeFailedTask<Data extends UserScoped>(
  event: EventType<Data>,
  data: NoInfer<Data>,
  reason: string,
  tx: Tx,
): Promise<void> {
  await sendEvent(event, data, tx);
  await tx.task.updateMany({ where: taskKey(event, data), data: { status: "failed", reason } });
}
