import { processWide } from "@/lib/base/process-wide";

const runner = processWide("turns", () => ({ isStopping: false }));

/** Starts the clock on a turn of long work. The result says whether the turn may go on. */
export function startTurn(ms: number): () => boolean {
  const end = Date.now() + ms;
  return () => !runner.isStopping && Date.now() < end;
}

/** Ends every turn early while `stop` waits for them. What they leave is done after the next start. */
export async function endTurnsDuring(stop: () => Promise<void>): Promise<void> {
  runner.isStopping = true;
  await stop().finally(() => {
    runner.isStopping = false;
  });
}
