import { z } from "zod";
import { explainDiskError } from "@/lib/base/disk-errors";
import { isAppError, messageOf } from "@/lib/base/errors";
import { withEagerCollection } from "@/lib/platform/eager-collection";
import { sendEvent } from "@/lib/platform/jobs";
import { mayPass } from "@/lib/platform/jobs/failure";
import {
  failTask,
  finishTask,
  isTaskLive,
  noteTaskError,
  pauseTask,
  restartCutOffTask,
  startTask,
  type TaskRef,
  touchTask,
} from "@/lib/platform/jobs/lifecycle";
import { type OutgoingTask, SILENCE_SECONDS } from "@/lib/platform/jobs/outbox";
import { isWorkPaused } from "@/lib/platform/jobs/paused";
import { UNEXPECTED_FAILURE } from "@/lib/platform/jobs/tasks";
import { log } from "@/lib/platform/log";
import { type AnyFunction, isSchedule, type Steps } from "./define";

export const STEP_RETRIES = 2;
const KEEP_ALIVE_MS = (SILENCE_SECONDS * 1000) / 3;
const ALWAYS_CUT_OFF = "It was cut off again and again. Inngest's record of the run says by what.";

/** A runner's own way to run a step once and remember its result. */
export type RunStep = Steps["run"];

/** Stands in for a step's real error, whose message may quote the user's data and must not leave the server. */
export class StepStopped extends Error {
  constructor(readonly code: "retry" | "failed" | "paused" | "replaced" | "interrupted") {
    super(code);
  }
}

export const isRetriable = (error: unknown): boolean =>
  !(error instanceof StepStopped) || error.code === "retry" || error.code === "interrupted";

/** Told by its message, which is all that comes back from Inngest. */
export const isInterruption = (error: unknown): boolean => messageOf(error) === "interrupted";

/** Runs the runner's own queries. When one fails the database is at fault, and the task must not be. */
export async function bookkeeping<T>(query: () => Promise<T>): Promise<T> {
  try {
    return await query();
  } catch (err) {
    log.warn({ err }, "a run lost its database");
    throw new StepStopped("interrupted");
  }
}

const deliverySchema = z.object({
  task: z.object({ id: z.string(), fencingToken: z.string() }),
  input: z.unknown(),
});

export const toDelivery = ({ id, fencingToken, data }: OutgoingTask) => ({
  task: { id, fencingToken },
  input: data,
});

/** The body of every function, on either runner. */
export async function execute(definition: AnyFunction, delivery: unknown, runStep: RunStep): Promise<void> {
  if (isSchedule(definition)) {
    await definition.run({ step: stepsOf(runStep, (work) => () => guardScheduleStep(definition.id, work)) });
    return;
  }
  const { task, input } = deliverySchema.parse(delivery);
  // Inngest charges for every step, so the task's own records take none. They are safe to repeat.
  if (!(await bookkeeping(() => isTaskLive(task)))) return;
  let steps = 0;
  await definition.run({
    data: definition.event.schema.parse(input),
    step: stepsOf(runStep, (work) => {
      const mark = steps++ === 0 ? startTask : touchTask;
      return async () => {
        if (!(await bookkeeping(() => mark(task)))) throw new StepStopped("replaced");
        return guardTaskStep(definition.id, task, work);
      };
    }),
  });
  await bookkeeping(() => finishTask(task));
}

/** Called by the runner once it has given up on a run. */
export async function giveUp(definition: AnyFunction, delivery: unknown): Promise<void> {
  if (isSchedule(definition)) return;
  const task = await failTask(deliverySchema.parse(delivery).task);
  if (!task) return;
  await definition.onFailure?.({
    data: definition.event.schema.parse(task.data),
    reason: task.reason ?? UNEXPECTED_FAILURE,
  });
}

/** For a runner that cannot itself deliver an interrupted run again. */
export async function startOver(definition: AnyFunction, delivery: unknown): Promise<void> {
  if (isSchedule(definition)) return;
  const { task } = deliverySchema.parse(delivery);
  if (await restartCutOffTask(task)) return;
  await noteTaskError(task, { message: ALWAYS_CUT_OFF });
  await giveUp(definition, delivery);
}

function stepsOf(runStep: RunStep, guarded: <T>(work: () => T | Promise<T>) => () => Promise<T>): Steps {
  const run: RunStep = (id, work) => runStep(id, guarded(work));
  return { run, sendEvent: (id, event, data) => run(id, () => sendEvent(event, data)) };
}

async function guardScheduleStep<T>(functionId: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (err) {
    log.warn({ err, functionId }, "step failed");
    throw new StepStopped("retry");
  }
}

async function guardTaskStep<T>(functionId: string, task: TaskRef, work: () => T | Promise<T>): Promise<T> {
  // Tells the sweep that a long step is still alive.
  const keepAlive = setInterval(() => touchTask(task).catch(() => {}), KEEP_ALIVE_MS);
  try {
    return await withEagerCollection(async () => work());
  } catch (thrown) {
    const err = explainDiskError(thrown);
    if (isWorkPaused(err)) {
      await bookkeeping(() => pauseTask(task, err));
      throw new StepStopped("paused");
    }
    log.warn({ err, functionId, taskId: task.id }, "step failed");
    await bookkeeping(() => noteTaskError(task, isAppError(err) ? err : { message: UNEXPECTED_FAILURE }));
    throw new StepStopped(mayPass(err) ? "retry" : "failed");
  } finally {
    clearInterval(keepAlive);
  }
}
