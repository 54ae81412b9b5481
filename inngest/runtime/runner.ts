import { resumeCappedWork } from "@/lib/platform/ai/usage";
import { config } from "@/lib/platform/config";
import { closeOutbox, type Dispatcher, openOutbox } from "@/lib/platform/jobs/outbox";
import { startSweeping } from "@/lib/platform/jobs/sweep";
import { endTurnsDuring } from "@/lib/platform/jobs/turn";
import { type AnyFunction, isSchedule } from "./define";
import { startEmbeddedRunner } from "./embedded";

export interface Runner {
  dispatch: Dispatcher;
  stop(): Promise<void>;
}

/**
 * Starts running the functions, on Inngest when it is configured and on pg-boss otherwise. Schedules are always
 * pg-boss's, because Inngest would charge for every tick. Returns how to stop.
 */
export async function startRunner(definitions: AnyFunction[]): Promise<() => Promise<void>> {
  const { inngest } = config();
  const embedded = await startEmbeddedRunner(inngest ? definitions.filter(isSchedule) : definitions);
  const hosted = inngest && (await import("./hosted")).connectToInngest(inngest, definitions);
  await resumeCappedWork();
  const stopSweeping = await startSweeping();
  openOutbox(hosted || embedded.dispatch);
  return async () => {
    await stopSweeping();
    await closeOutbox();
    await endTurnsDuring(embedded.stop);
  };
}
