import { countTransactions } from "@/lib/features/bank";
import { countDocuments } from "@/lib/features/documents";
import { db } from "@/lib/platform/db";
import { daysStale } from "@/lib/platform/jobs/stale-days";
import { countTasks } from "@/lib/platform/jobs/tasks";
import { wordingWanted } from "./events";

export interface Forming {
  /** Receipts that have come but are not read yet. */
  unread: number;
  /** Of the bank rows on the days being matched, how many have their memory. Null when none are. */
  matching: { done: number; total: number } | null;
  /** Memories that the model has yet to word. */
  unworded: number;
  isStuck: boolean;
}

async function matchingProgress(userId: string): Promise<Forming["matching"]> {
  const stale = await db().staleDays.findUnique({ where: { userId } });
  if (!stale?.from || !stale.until) return null;
  const days = { gte: stale.from, lte: stale.until };
  const [done, total] = await Promise.all([
    db().memory.count({ where: { userId, sourceDate: days, transactionId: { not: null } } }),
    countTransactions(userId, days),
  ]);
  return { done, total };
}

export async function formingProgress(userId: string): Promise<Forming> {
  const [unread, matching, unworded, tasks] = await Promise.all([
    countDocuments(userId, { status: "waiting" }),
    matchingProgress(userId),
    db().memory.count({ where: { userId, awaitsModel: true } }),
    countTasks(userId, [daysStale.name, wordingWanted.name]),
  ]);
  return { unread, matching, unworded, isStuck: tasks.failed + tasks.paused > 0 };
}
