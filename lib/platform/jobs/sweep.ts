import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { log } from "@/lib/platform/log";
import { requeue } from "./lifecycle";
import { flushOutbox, SILENCE_SECONDS } from "./outbox";

export const SWEEP_MS = 10_000;

export const silentSince = Prisma.sql`now() - make_interval(secs => ${SILENCE_SECONDS}::int)`;

/** Dispatches pending tasks again under the fencing tokens they have. A queue that still has one ignores the repeat. */
export async function resend(condition: Prisma.Sql): Promise<number> {
  const count = await db().$executeRaw`
    UPDATE "Task" SET "dispatchedAt" = NULL, deferred = false WHERE status = 'pending' AND (${condition})`;
  flushOutbox();
  return count;
}

/** Recovers what was never dispatched, what the queue lost, and what has waited long enough to be tried again. */
export async function sweepTasks(): Promise<number> {
  // Only a new fencing token gets past a queue that remembers the old one but will never run it.
  const renewed = await requeue(Prisma.sql`
    (status = 'pending' AND "dispatchedAt" IS NOT NULL AND "touchedAt" < now() - interval '15 minutes')
    OR (status <> 'pending' AND "resumeAt" <= now())`);
  return renewed + (await resend(Prisma.sql`GREATEST("dispatchedAt", "touchedAt") < ${silentSince}`));
}

/** Every instance sweeps: a row that one has changed no longer matches for the next. Returns how to stop. */
export async function startSweeping(): Promise<() => Promise<void>> {
  // A process that was killed never dispatched what it had deferred.
  await resend(Prisma.sql`deferred`);
  let sweeping: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    sweeping ??= sweepTasks()
      .catch((err: unknown) => log.warn({ err }, "could not sweep tasks"))
      .finally(() => {
        sweeping = undefined;
      });
  }, SWEEP_MS).unref();
  return async () => {
    clearInterval(timer);
    await sweeping;
  };
}
