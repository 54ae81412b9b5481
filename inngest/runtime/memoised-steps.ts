import { DAY_MS } from "@/lib/base/dates";
import { db } from "@/lib/platform/db";
import { retry } from "@/lib/platform/retry";
import { bookkeeping, isRetriable, type RunStep, STEP_RETRIES } from "./execute";

const RETRY_DELAY_MS = 1000;

/** Steps as Inngest runs them: retried, stored as JSON, and skipped when the run is delivered again. */
export async function memoisedSteps(runId: string): Promise<RunStep> {
  const stored = await bookkeeping(() => db().stepResult.findMany({ where: { runId } }));
  const results = new Map(stored.map(({ stepId, value }) => [stepId, value]));
  const uses = new Map<string, number>();

  return async (id, work) => {
    const use = (uses.get(id) ?? 0) + 1;
    uses.set(id, use);
    const stepId = `${id}#${use}`;

    return JSON.parse(results.get(stepId) ?? (await runAndStore(runId, stepId, work)));
  };
}

async function runAndStore(runId: string, stepId: string, work: () => unknown): Promise<string> {
  const value = JSON.stringify((await withRetries(work)) ?? null);
  const store = () => db().stepResult.createMany({ data: { runId, stepId, value }, skipDuplicates: true });
  // The step may have been paid for, so its result is worth more than one try.
  await withRetries(() => bookkeeping(store));
  return value;
}

const withRetries = <T>(work: () => T | Promise<T>): Promise<T> =>
  retry(work, (error, failures) =>
    failures < STEP_RETRIES && isRetriable(error) ? RETRY_DELAY_MS * 2 ** failures : null,
  );

/** A run is redelivered within minutes or never, so results a day old are of no more use. */
export async function pruneStepResults(): Promise<void> {
  await db().stepResult.deleteMany({ where: { createdAt: { lt: new Date(Date.now() - DAY_MS) } } });
}
