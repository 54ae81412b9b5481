import type { AppError } from "@/lib/base/errors";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { flushOutbox } from "./outbox";
import type { WorkPaused } from "./paused";

/** A step that always outlasts a proxy, or ends the process, must not be paid for without end. */
const MAX_RESTARTS = 5;

/** One delivery of a task. Once the task has a newer fencing token, nothing here matches it. */
export interface TaskRef {
  id: string;
  fencingToken: string;
}

const live = ({ id, fencingToken }: TaskRef) => ({ id, fencingToken, status: "pending" as const });

async function update(ref: TaskRef, data: Prisma.TaskUpdateManyMutationInput = {}): Promise<boolean> {
  const { count } = await db().task.updateMany({
    where: live(ref),
    data: { ...data, touchedAt: new Date() },
  });
  return count > 0;
}

export const isTaskLive = async (ref: TaskRef) => (await db().task.count({ where: live(ref) })) > 0;
export const startTask = (ref: TaskRef) => update(ref, { rerunRequested: false, deferred: false });
export const touchTask = (ref: TaskRef) => update(ref);
export const pauseTask = (ref: TaskRef, { message, resumeAt }: WorkPaused) =>
  update(ref, { status: "paused", reason: message, resumeAt });

/** An error that says when to come back has the sweep do so, should the task fail of it. */
export function noteTaskError(ref: TaskRef, error: Pick<AppError, "message" | "retryAfterSeconds">) {
  const { message, retryAfterSeconds } = error;
  const resumeAt = retryAfterSeconds ? new Date(Date.now() + retryAfterSeconds * 1000) : null;
  return update(ref, { reason: message, resumeAt });
}

const isLive = ({ id, fencingToken }: TaskRef) =>
  Prisma.sql`id = ${id} AND "fencingToken" = ${fencingToken} AND status = 'pending'`;

/** False once it has been cut off too often in a row, or when it was paused or replaced. */
export async function restartCutOffTask(ref: TaskRef): Promise<boolean> {
  const mayRestart = Prisma.sql`${isLive(ref)} AND "interruptions" < ${MAX_RESTARTS}`;
  return (await requeue(mayRestart, { wasCutOff: true })) > 0;
}

export async function finishTask(ref: TaskRef): Promise<void> {
  const { count } = await db().task.deleteMany({ where: { ...live(ref), rerunRequested: false } });
  if (count === 0) await requeue(isLive(ref));
}

/** Returns the task, or null when it was paused or replaced and so has not failed. */
export async function failTask(ref: TaskRef) {
  const [task] = await db().task.updateManyAndReturn({ where: live(ref), data: { status: "failed" } });
  return task ?? null;
}

/** Sends the matching tasks again under new fencing tokens, and returns how many. */
export async function requeue(condition: Prisma.Sql, { wasCutOff = false } = {}): Promise<number> {
  const count = await db().$executeRaw`
    UPDATE "Task" SET status = 'pending', "fencingToken" = gen_random_uuid(), reason = NULL, "resumeAt" = NULL,
      "dispatchedAt" = NULL, "touchedAt" = now(), "interruptions" = CASE WHEN ${wasCutOff} THEN "interruptions" + 1 ELSE 0 END
    WHERE ${condition}`;
  flushOutbox();
  return count;
}
