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
  const ledger = await db().ledger.findUnique({ where: { userId } });
  if (!ledger?.staleFrom || !ledger.staleUntil) return null;
  const days = { gte: ledger.staleFrom, lte: ledger.staleUntil };
  const [done, total] = await Promise.all([
    db().memory.count({ where: { userId, sourceDate: days, transactionId: { not: null } } }),
    db().transaction.count({ where: { userId, date: days } }),
  ]);
  return { done, total };
}

export async function formingProgress(userId: string): Promise<Forming> {
  const [unread, matching, unworded, tasks] = await Promise.all([
    db().document.count({ where: { userId, fate: "waiting" } }),
    matchingProgress(userId),
    db().memory.count({ where: { userId, awaitsModel: true } }),
    countTasks(userId, [daysStale.name, wordingWanted.name]),
  ]);
  return { unread, matching, unworded, isStuck: tasks.failed + tasks.paused > 0 };
}
