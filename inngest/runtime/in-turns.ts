import { type EventType, sendEvent, type UserScoped } from "@/lib/platform/jobs";
import { isWorkPaused } from "@/lib/platform/jobs/paused";
import { startTurn } from "@/lib/platform/jobs/turn";
import { log } from "@/lib/platform/log";
import type { Steps } from "./define";

const TURN_MS = 15_000;

interface Turn<Data extends UserScoped> {
  step: Steps;
  /** The function's own event and data. */
  event: EventType<Data>;
  data: Data;
}

/**
 * Repeats `work` in one step for as long as it says that more waits. When the turn is up it hands the rest to a
 * new run, at the back of the queue, so that one person's backlog does not hold up everyone else's.
 */
export function workInTurns<Data extends UserScoped>(
  { step, event, data }: Turn<Data>,
  work: () => Promise<boolean>,
): Promise<void> {
  return step.run("turn", async () => {
    const hasTime = startTurn(TURN_MS);
    let moreWaits = await work();
    try {
      while (moreWaits && hasTime()) moreWaits = await work();
    } catch (err) {
      if (isWorkPaused(err)) throw err;
      // The next turn begins with the piece that failed, so a step's tries are all spent on one piece.
      log.warn({ err, event: event.name }, "a turn ended early");
    }
    if (moreWaits) await sendEvent(event, data);
  });
}
