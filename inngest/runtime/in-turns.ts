import type { EventType, UserScoped } from "@/lib/events";
import type { Steps } from "./define";

interface Turns<Data extends UserScoped> {
  step: Steps;
  /** The function's own event and data. */
  event: EventType<Data>;
  data: Data;
  turns: number;
}

/**
 * Runs `work` as a step for as long as it says that more waits. After `turns` steps it hands the rest to a new run,
 * so that one person's backlog does not hold up everyone else's.
 */
export async function workInTurns<Data extends UserScoped>(
  { step, event, data, turns }: Turns<Data>,
  work: () => Promise<boolean>,
): Promise<void> {
  for (let turn = 0; turn < turns; turn++) {
    if (!(await step.run(`turn-${turn}`, work))) return;
  }
  await step.sendEvent("go-on", event, data);
}
