import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";

const BACKOFFS_MS = [1_000, 2_000, 4_000];
const HURRIED_MS = 20;

/** Shortens the waits between tries, of a step and of a call to Gmail. Returns how to undo that. */
export function hurryRetries(): () => void {
  const { setTimeout } = timers;
  const use = (replacement: typeof setTimeout) => {
    timers.setTimeout = replacement;
    syncBuiltinESMExports();
  };
  use((ms = 0, ...rest) => setTimeout(BACKOFFS_MS.includes(ms) ? HURRIED_MS : ms, ...rest));
  return () => use(setTimeout);
}
