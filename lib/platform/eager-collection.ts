import { setFlagsFromString } from "node:v8";
import { processWide } from "@/lib/base/process-wide";

const underWay = processWide("eager-collection", () => ({ count: 0 }));

/**
 * Left alone, V8 lets garbage grow to three times the live heap before it collects, so work that makes garbage fast
 * holds hundreds of megabytes more than it needs. Collecting sooner slows every request, so it lasts only for `work`.
 */
export async function withEagerCollection<T>(work: () => Promise<T>): Promise<T> {
  if (underWay.count++ === 0) setFlagsFromString("--heap-growing-percent=25");
  try {
    return await work();
  } finally {
    if (--underWay.count === 0) setFlagsFromString("--heap-growing-percent=0");
  }
}
