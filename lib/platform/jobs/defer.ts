import { AsyncLocalStorage } from "node:async_hooks";
import { processWide } from "@/lib/base/process-wide";
import { db } from "@/lib/platform/db";
import { flushOutbox } from "./outbox";

interface Deferral {
  events: Set<string>;
  isOver: boolean;
}

const deferrals = processWide("deferred-events", () => new AsyncLocalStorage<Deferral>());

/**
 * Events sent inside `work` are stored as always, but dispatched when it ends, so that a hundred mails start one
 * run and not a hundred. The same event sent from anywhere else still goes at once.
 */
export async function deferEvents<T>(userId: string, work: () => Promise<T>): Promise<T> {
  const deferral: Deferral = { events: new Set(), isOver: false };
  try {
    return await deferrals.run(deferral, work);
  } finally {
    deferral.isOver = true;
    if (deferral.events.size > 0) {
      await db().task.updateMany({
        where: { userId, event: { in: [...deferral.events] }, deferred: true },
        data: { deferred: false },
      });
      flushOutbox();
    }
  }
}

/** True inside `deferEvents`, which then dispatches the event when it ends. */
export function deferIfAsked(eventName: string): boolean {
  const deferral = deferrals.getStore();
  if (!deferral || deferral.isOver) return false;
  deferral.events.add(eventName);
  return true;
}
