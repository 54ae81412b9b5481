import { setTimeout } from "node:timers/promises";

/**
 * Repeats `work` until it succeeds. `waitAfter` gives the pause in ms, or nothing to give up with that error.
 * Servers and deadlines set most of these pauses, which is why no fixed schedule would do.
 */
export async function retry<T>(
  work: () => T | Promise<T>,
  waitAfter: (error: unknown, earlierFailures: number) => number | null | undefined,
  signal?: AbortSignal,
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await work();
    } catch (error) {
      const waitMs = waitAfter(error, failures);
      if (waitMs === null || waitMs === undefined) throw error;
      await setTimeout(waitMs, undefined, { signal });
    }
  }
}
