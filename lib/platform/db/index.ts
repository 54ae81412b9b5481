import { processWide } from "@/lib/base/process-wide";
import { connection, userTurns } from "./connection";
import type { Prisma, PrismaClient } from "./generated/client";

export type Tx = Prisma.TransactionClient;

export const db = (): PrismaClient => connection().prisma;

const commitHooks = processWide("commit-hooks", () => new WeakMap<Tx, Set<() => void>>());

/**
 * One user's transactions take turns, across instances too. Their rows refer to each other in so many ways that
 * finer locks deadlock. Pass null only to add rows that nothing else is writing.
 * Use only `tx` inside, and no network: on PGlite an open transaction blocks every other query.
 */
export async function transaction<T>(
  userId: string | null,
  work: (tx: Tx) => Promise<T>,
  options?: { timeout: number },
): Promise<T> {
  const hooks = new Set<() => void>();
  const run = () =>
    db().$transaction(async (tx) => {
      commitHooks.set(tx, hooks);
      // For other instances.
      if (userId && connection().backend === "postgres")
        await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${userId}, 0))`;
      return work(tx);
    }, options);
  const result = await (userId ? userTurns.run(userId, run) : run());
  for (const hook of hooks) hook();
  return result;
}

/** Runs `hook` once `tx` has committed, or at once when `tx` is the plain client. */
export function afterCommit(tx: Tx, hook: () => void): void {
  const hooks = commitHooks.get(tx);
  if (hooks) hooks.add(hook);
  else hook();
}
