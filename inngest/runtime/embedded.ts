import { type Job, PgBoss } from "pg-boss";
import { connection } from "@/lib/platform/db/connection";
import { log } from "@/lib/platform/log";
import { type AnyFunction, isSchedule } from "./define";
import { execute, giveUp, isInterruption, StepStopped, toDelivery } from "./execute";
import { memoisedSteps } from "./memoised-steps";
import type { Runner } from "./runner";

const DRAIN_MS = 20_000;

// Steps are retried inside a run. The queue's own retries are for a process that died or lost its database.
const QUEUE_OPTIONS = {
  retryLimit: 20,
  heartbeatSeconds: 10,
  expireInSeconds: 23 * 3600,
  deleteAfterSeconds: 3600,
};

// A new job wakes its worker directly, so polling only finds what another instance left or lost.
// PGlite has no other instance, and every poll there takes a turn on its one session.
const LOOK_EVERY_SECONDS = { postgres: 4, pglite: 30 };

const queueOf = (definition: AnyFunction) => (isSchedule(definition) ? definition.id : definition.event.name);

export async function startEmbeddedRunner(definitions: AnyFunction[]): Promise<Runner> {
  const { forQueue, backend } = connection();
  const every = LOOK_EVERY_SECONDS[backend];
  const boss = new PgBoss({
    db: forQueue,
    backend,
    superviseIntervalSeconds: every,
    monitorIntervalSeconds: every,
    // By default, finished jobs are looked for once a day.
    maintenanceIntervalSeconds: QUEUE_OPTIONS.deleteAfterSeconds,
  });
  boss.on("error", (err) => log.warn({ err }, "job queue error"));
  await boss.start();
  if (backend === "pglite") {
    // This process holds the folder's lock, so a job that is still active died with the one before it.
    const resume = "UPDATE pgboss.job SET state = 'retry' WHERE state = 'active' AND name = ANY($1)";
    await forQueue.executeSql(resume, [definitions.map(queueOf)]);
  }

  const workers = new Map<string, string[]>();
  const running = new Map<string, Promise<void>>();
  const wake = (queue: string) => {
    for (const workerId of workers.get(queue) ?? []) boss.notifyWorker(workerId);
  };

  // A stalled event loop misses heartbeats, and the queue then delivers a run that is still going.
  // That delivery waits for the run: ending it at once would leave no job to resume after a kill.
  function handle(definition: AnyFunction, job: Job): Promise<void> {
    const run = running.get(job.id) ?? runJob(definition, job).finally(() => running.delete(job.id));
    running.set(job.id, run);
    return run;
  }

  async function addWorker(definition: AnyFunction): Promise<string> {
    const workerId: string = await boss.work<object>(
      queueOf(definition),
      { pollingIntervalSeconds: every, groupConcurrency: 1 },
      async (jobs) => {
        try {
          for (const job of jobs) await handle(definition, job);
        } finally {
          // Otherwise it would wait for the next poll, for the next job and for this one's redelivery alike.
          boss.notifyWorker(workerId);
        }
      },
    );
    return workerId;
  }

  for (const definition of definitions) {
    const queue = queueOf(definition);
    await boss.createQueue(queue, QUEUE_OPTIONS);
    if (isSchedule(definition)) await boss.schedule(queue, definition.cron);
    const length = isSchedule(definition) ? 1 : (definition.concurrency ?? 1);
    workers.set(queue, await Promise.all(Array.from({ length }, () => addWorker(definition))));
  }

  return {
    async dispatch(tasks) {
      for (const queue of workers.keys()) {
        const jobs = tasks
          .filter((task) => task.event === queue)
          .map((task) => ({ id: task.fencingToken, data: toDelivery(task), group: { id: task.userId } }));
        if (jobs.length === 0) continue;
        await boss.insert(queue, jobs);
        wake(queue);
      }
    },
    stop: () => boss.stop({ graceful: true, timeout: DRAIN_MS, close: false }),
  };
}

async function runJob(definition: AnyFunction, job: Job): Promise<void> {
  const runStep = await memoisedSteps(job.id);
  try {
    await execute(definition, job.data, runStep);
  } catch (err) {
    // The queue delivers it again, and it resumes after its last stored step.
    if (isInterruption(err)) throw err;
    if (!(err instanceof StepStopped)) log.error({ err, functionId: definition.id }, "function failed");
    await giveUp(definition, job.data);
  }
}
