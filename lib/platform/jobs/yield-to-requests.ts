// Background work shares one thread with requests, and on PGlite one database session too. Without this, each of a
// request's dozen queries would wait behind a batch of its own.
import { setImmediate } from "node:timers/promises";
import { inBatches } from "@/lib/base/collections";
import { processWide } from "@/lib/base/process-wide";
import { RightOfWay } from "../right-of-way";

const ITEMS_PER_TURN = 2000;
const MS_PER_TURN = 50;

const requests = processWide("right-of-way", () => new RightOfWay());

/** Holds background work back until `answered` settles. */
export function prioritiseRequest(answered: Promise<unknown>): void {
  requests.holdUntil(answered);
}

/** Background work calls this between batches. */
export async function yieldToRequests(): Promise<void> {
  await setImmediate();
  await requests.giveWay();
}

/** `map`, for a list so long that requests would wait for it. It waits for none of them, so it suits a transaction. */
export async function mapInTurns<Item, Result>(
  items: Item[],
  map: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const batch of inBatches(items, ITEMS_PER_TURN)) {
    if (results.length > 0) await setImmediate();
    results.push(...batch.map((item) => map(item)));
  }
  return results;
}

/** A long calculation that yields wherever it may be paused. */
export type Steps<Result> = Generator<void, Result>;

export async function runInTurns<Result>(steps: Steps<Result>): Promise<Result> {
  for (let turnBegan = performance.now(); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - turnBegan < MS_PER_TURN) continue;
    await yieldToRequests();
    turnBegan = performance.now();
  }
}
