import { db, type Tx, transaction } from "@/lib/platform/db";

/** Tells caches that the memories have changed. */
export async function bumpVersion(tx: Tx, userId: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "MemoryState" AS state ("userId", version) SELECT id, ${Date.now()}::bigint FROM "User" WHERE id = ${userId}
    ON CONFLICT ("userId") DO UPDATE SET version = GREATEST(state.version + 1, excluded.version)`;
}

/** Lets only this run of reconciling write from now on. With null, none that is under way may. */
export async function setRun(tx: Tx, userId: string, runId: string | null): Promise<void> {
  await bumpVersion(tx, userId);
  await tx.memoryState.updateMany({ where: { userId }, data: { runId } });
}

/** Every write to a user's memories goes through here. */
export function changeMemories<T>(userId: string, work: (tx: Tx) => Promise<T>): Promise<T> {
  return transaction(userId, async (tx) => {
    const result = await work(tx);
    await bumpVersion(tx, userId);
    return result;
  });
}

/** Grows with every change to the user's memories. A key for caches. */
export async function memoriesVersion(userId: string): Promise<number> {
  const state = await db().memoryState.findUnique({ where: { userId }, select: { version: true } });
  return Number(state?.version ?? 0);
}
