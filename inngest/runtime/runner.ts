import { config } from "@/lib/config";
import { closeOutbox, type Dispatcher, openOutbox } from "@/lib/events/outbox";
import type { AnyFunction } from "./define";

export interface Runner {
  dispatch: Dispatcher;
  stop(): Promise<void>;
}

async function createRunner(definitions: AnyFunction[]): Promise<Runner> {
  const { inngest } = config();
  if (!inngest) return (await import("./embedded")).startEmbeddedRunner(definitions);
  return (await import("./hosted")).startHostedRunner(inngest, definitions);
}

/** Starts running the functions, on Inngest when it is configured and on pg-boss otherwise. Returns how to stop. */
export async function startRunner(definitions: AnyFunction[]): Promise<() => Promise<void>> {
  const runner = await createRunner(definitions);
  openOutbox(runner.dispatch);
  return async () => {
    await closeOutbox();
    await runner.stop();
  };
}
