import { setImmediate, setTimeout } from "node:timers/promises";
import { processWide } from "./process-wide";

// PGlite serves queries in turn, so each of a request's dozen would otherwise wait behind a batch of its own.

/** Past this the request is waiting for a model, and bulk work may as well go on. */
const LONGEST_WAIT_MS = 300;

const underWay = processWide("right-of-way", () => new Set<Promise<unknown>>());

/** Marks work that a person is waiting for. */
export function withRightOfWay<T>(work: Promise<T>): Promise<T> {
  underWay.add(work);
  return work.finally(() => underWay.delete(work));
}

/** Bulk work calls this between batches. It waits only for what has begun, so it cannot be starved. */
export async function giveWay(): Promise<void> {
  await setImmediate();
  if (underWay.size > 0) await Promise.race([Promise.allSettled(underWay), setTimeout(LONGEST_WAIT_MS)]);
}
