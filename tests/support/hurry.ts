import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";

const BACKOFFS_MS = [1_000, 2_000, 4_000];
const HURRIED_MS = 20;

/** Replaces the pause that `retry` takes. Returns how to undo that. */
export function replacePause(replacement: typeof timers.setTimeout): () => void {
  const { setTimeout } = timers;
  const use = (pause: typeof setTimeout) => {
    timers.setTimeout = pause;
    syncBuiltinESMExports();
  };
  use(replacement);
  return () => use(setTimeout);
}

/** Shortens the first waits between tries. Their real lengths are tested on a fake clock. */
export function hurryRetries(): () => void {
  const { setTimeout } = timers;
  return replacePause((ms = 0, ...rest) => setTimeout(BACKOFFS_MS.includes(ms) ? HURRIED_MS : ms, ...rest));
}
