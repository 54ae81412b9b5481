import { db } from "@/lib/db";
import { Prisma } from "@/lib/db/generated/client";
import { flushOutbox } from "./outbox";
import type { WorkPaused } from "./paused";

/** One delivery of a task. Once the task has a newer ticket, nothing here matches it. */
export interface TaskRef {
  id: string;
  ticket: string;
}

const live = ({ id, ticket }: TaskRef) => ({ id, ticket, status: "pending" as const });

async function update(ref: TaskRef, data: Prisma.TaskUpdateManyMutationInput = {}): Promise<boolean> {
  const { count } = await db().task.updateMany({
    where: live(ref),
    data: { ...data, touchedAt: new Date() },
  });
  return count > 0;
}

export const startTask = (ref: TaskRef) => update(ref, { askedAgain: false });
export const touchTask = (ref: TaskRef) => update(ref);
export const noteTaskError = (ref: TaskRef, reason: string) => update(ref, { reason });
export const pauseTask = (ref: TaskRef, { message, resumeAt }: WorkPaused) =>
  update(ref, { status: "paused", reason: message, resumeAt });

export async function finishTask(ref: TaskRef): Promise<void> {
  const { count } = await db().task.deleteMany({ where: { ...live(ref), askedAgain: false } });
  if (count === 0)
    await requeue(Prisma.sql`id = ${ref.id} AND ticket = ${ref.ticket} AND status = 'pending'`);
}

/** Returns the task, or null when it was paused or replaced and so has not failed. */
export async function failTask(ref: TaskRef) {
  const [task] = await db().task.updateManyAndReturn({ where: live(ref), data: { status: "failed" } });
  return task ?? null;
}

/** Sends the matching tasks again under new tickets, and returns how many. */
export async function requeue(condition: Prisma.Sql): Promise<number> {
  const count = await db().$executeRaw`
    UPDATE "Task" SET status = 'pending', ticket = gen_random_uuid(), reason = NULL, "resumeAt" = NULL,
      "dispatchedAt" = NULL, "touchedAt" = now()
    WHERE ${condition}`;
  flushOutbox();
  return count;
}

/** Recovers what was never dispatched, what the queue lost, and what has been paused long enough. */
export function sweepTasks(): Promise<number> {
  return requeue(Prisma.sql`
    (status = 'pending' AND "dispatchedAt" IS NOT NULL AND "touchedAt" < now() - interval '15 minutes')
    OR (status = 'paused' AND "resumeAt" <= now())`);
}
