import { isAppError, messageOf } from "@/lib/base/errors";
import { isWorkPaused } from "@/lib/platform/jobs/paused";
import { retry } from "@/lib/platform/retry";

const WAITS_MS = [1000, 2000, 4000, 8000, 16_000];

export type Attempts<T> = { result: "answered"; value: T } | { result: "late" | "failed"; cause: string };

export const LATE = { result: "late", cause: "the model did not answer in time" } as const;

/** A refused key or a spent allowance will be the same in a second, and the shopper is waiting. */
const willFailAgain = (error: unknown) =>
  isWorkPaused(error) || (isAppError(error) && error.details?.retriable === false);

/** Tries until `deadline`, an epoch time. It gives up early when the next wait would outlast that. */
export async function withBackOff<T>(
  attempt: (signal: AbortSignal) => Promise<T>,
  deadline: number,
): Promise<Attempts<T>> {
  if (Date.now() >= deadline) return LATE;
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), deadline - Date.now());
  try {
    const value = await retry(
      () => attempt(controller.signal),
      (error, failures) => {
        const wait = WAITS_MS[failures];
        return wait && !willFailAgain(error) && Date.now() + wait < deadline ? wait : null;
      },
    );
    return { result: "answered", value };
  } catch (error) {
    return controller.signal.aborted ? LATE : { result: "failed", cause: messageOf(error) };
  } finally {
    clearTimeout(timer);
  }
}
