import { db } from "@/lib/platform/db";
import { Prisma, type TaskStatus } from "@/lib/platform/db/generated/client";
import { type EventType, taskKey, type UserScoped } from ".";
import { requeue } from "./lifecycle";
import { resend, silentSince } from "./sweep";

export const UNEXPECTED_FAILURE = "Something unexpected went wrong. The server's log says where.";

export async function countTasks(userId: string, eventNames?: string[]) {
  const groups = await db().task.groupBy({
    by: ["status"],
    where: { userId, event: eventNames && { in: eventNames } },
    _count: true,
  });
  const counts = { pending: 0, failed: 0, paused: 0 };
  for (const { status, _count } of groups) counts[status] = _count;
  return counts;
}

interface TaskGroup {
  event: string;
  status: TaskStatus;
  reason: string | null;
  count: number;
  /** Whether one of them names only the user, and so stands for all that the user has waiting. */
  hasBatch: boolean;
}

/** One entry for each kind of work, status and cause. */
export function groupTasks(userId: string): Promise<TaskGroup[]> {
  return db().$queryRaw`
    SELECT event, status::text, reason, count(*)::int AS count, bool_or(data - 'userId' = '{}') AS "hasBatch"
    FROM "Task" WHERE "userId" = ${userId} GROUP BY 1, 2, 3 ORDER BY 1, 2, 3`;
}

/** Also what the queue may have lost. Returns how many start anew. */
export async function retryStuckTasks(userId: string, event?: string): Promise<number> {
  const theirs = Prisma.sql`"userId" = ${userId} ${event ? Prisma.sql`AND event = ${event}` : Prisma.empty}`;
  await resend(theirs);
  return requeue(Prisma.sql`${theirs} AND (status <> 'pending' OR "touchedAt" < ${silentSince})`);
}

/** For work that is no longer wanted. A pending task finds that out by itself. */
export async function dropStuckTask<Data extends UserScoped>(event: EventType<Data>, data: NoInfer<Data>) {
  await db().task.deleteMany({ where: { ...taskKey(event, data), status: { not: "pending" } } });
}

export async function dismissFailedTasks(userId: string, event: string): Promise<void> {
  await db().task.deleteMany({ where: { userId, event, status: "failed" } });
}
