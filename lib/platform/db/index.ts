import { processWide } from "@/lib/base/process-wide";
import { connection } from "./connection";
import type { Prisma, PrismaClient } from "./generated/client";

export type Tx = Prisma.TransactionClient;

export const db = (): PrismaClient => connection().prisma;

const commitHooks = processWide("commit-hooks", () => new WeakMap<Tx, Set<() => void>>());

/** Use only `tx` inside, and no network: on PGlite an open transaction blocks every other query. */
export async function transaction<T>(
  work: (tx: Tx) => Promise<T>,
  options?: { timeout: number },
): Promise<T> {
  const hooks = new Set<() => void>();
  const result = await db().$transaction((tx) => {
    commitHooks.set(tx, hooks);
    return work(tx);
  }, options);
  for (const hook of hooks) hook();
  return result;
}

/** Runs `hook` once `tx` has committed, or at once when `tx` is the plain client. */
export function afterCommit(tx: Tx, hook: () => void): void {
  const hooks = commitHooks.get(tx);
  if (hooks) hooks.add(hook);
  else hook();
}

/** Waits for the user's lock of that name, across instances, and holds it until the transaction ends. */
export async function lockUser(tx: Tx, userId: string, name: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${userId}), hashtext(${name}))`;
}
