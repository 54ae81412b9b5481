import { db } from "@/lib/db";
import { Prisma } from "@/lib/db/generated/client";
import { requeue } from "./lifecycle";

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

/** Failed and paused work, one entry for each kind of work and cause. */
export async function listStuckTasks(userId: string) {
  const groups = await db().task.groupBy({
    by: ["event", "status", "reason"],
    where: { userId, status: { not: "pending" } },
    orderBy: { event: "asc" },
    _count: true,
  });
  return groups.map(({ event, status, reason, _count }) => ({
    event,
    status,
    reason: reason ?? UNEXPECTED_FAILURE,
    count: _count,
  }));
}

export function retryStuckTasks(userId: string, event?: string): Promise<number> {
  const ofEvent = event ? Prisma.sql`AND event = ${event}` : Prisma.empty;
  return requeue(Prisma.sql`"userId" = ${userId} AND status <> 'pending' ${ofEvent}`);
}

export async function dismissFailedTasks(userId: string, event: string): Promise<void> {
  await db().task.deleteMany({ where: { userId, event, status: "failed" } });
}
