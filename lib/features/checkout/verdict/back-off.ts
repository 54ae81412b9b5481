import { isAppError, messageOf } from "@/lib/base/errors";
import { isWorkPaused } from "@/lib/platform/jobs/paused";

const WAITS_MS = [1000, 2000, 4000, 8000, 16_000];

export type Attempts<T> = { result: "answered"; value: T } | { result: "late" | "failed"; cause: string };

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A refused key or a spent allowance will be the same in a second, and the shopper is waiting. */
const willFailAgain = (error: unknown) =>
  isWorkPaused(error) || (isAppError(error) && error.details?.retriable === false);

/** Tries until `deadline`, an epoch time. It gives up early when the next wait would outlast that. */
export async function withBackOff<T>(
  attempt: (signal: AbortSignal) => Promise<T>,
  deadline: number,
): Promise<Attempts<T>> {
  const late = { result: "late", cause: "the model did not answer in time" } as const;
  if (Date.now() >= deadline) return late;
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), deadline - Date.now());
  try {
    for (let failures = 0; ; failures++) {
      try {
        return { result: "answered", value: await attempt(controller.signal) };
      } catch (error) {
        if (controller.signal.aborted) return late;
        const wait = WAITS_MS[failures];
        const isHopeless = wait === undefined || willFailAgain(error) || Date.now() + wait >= deadline;
        if (isHopeless) return { result: "failed", cause: messageOf(error) };
        await sleep(wait);
      }
    }
  } finally {
    clearTimeout(timer);
  }
}
