import { processWide } from "@/lib/base/process-wide";
import { db } from "@/lib/platform/db";
import { log } from "@/lib/platform/log";
import { yieldToRequests } from "./yield-to-requests";

const BATCH_SIZE = 200;
const RETRY_MS = 5_000;

/** A task that shows no sign of life for this long may have been lost by the queue. */
export const SILENCE_SECONDS = 30;

export interface OutgoingTask {
  id: string;
  fencingToken: string;
  event: string;
  data: unknown;
  userId: string;
  /** Its last sign of life. */
  touchedAt: Date;
}

/** Hands tasks to whatever runs the functions. The same fencing token sent twice must run once. */
export type Dispatcher = (tasks: OutgoingTask[]) => Promise<void>;

const outbox = processWide<{
  dispatch?: Dispatcher;
  flushing?: Promise<void>;
  isStale?: boolean;
  retry?: NodeJS.Timeout;
}>("outbox", () => ({}));

export function openOutbox(dispatch: Dispatcher): void {
  outbox.dispatch = dispatch;
  flushOutbox();
}

export async function closeOutbox(): Promise<void> {
  outbox.dispatch = undefined;
  await outbox.flushing;
}

/** Dispatches the waiting tasks in the background. If that fails they stay stored, and it tries again. */
export function flushOutbox(): void {
  outbox.isStale = true;
  outbox.flushing ??= drain()
    .catch((err: unknown) => {
      log.warn({ err }, "could not dispatch tasks; trying again shortly");
      clearTimeout(outbox.retry);
      outbox.retry = setTimeout(flushOutbox, RETRY_MS).unref();
    })
    .finally(() => {
      outbox.flushing = undefined;
      if (outbox.isStale && outbox.dispatch) flushOutbox();
    });
}

async function drain(): Promise<void> {
  // The request that sent an event is answered before its function starts.
  await yieldToRequests();
  outbox.isStale = false;
  while (outbox.dispatch) {
    const { dispatch } = outbox;
    const tasks = await db().task.findMany({
      where: { status: "pending", dispatchedAt: null, deferred: false },
      select: { id: true, fencingToken: true, event: true, data: true, userId: true, touchedAt: true },
      orderBy: { touchedAt: "asc" },
      take: BATCH_SIZE,
    });
    if (tasks.length === 0) return;
    await dispatch(tasks);
    await db().task.updateMany({
      where: {
        id: { in: tasks.map((task) => task.id) },
        fencingToken: { in: tasks.map((task) => task.fencingToken) },
      },
      data: { dispatchedAt: new Date() },
    });
    if (tasks.length < BATCH_SIZE) return;
  }
}
