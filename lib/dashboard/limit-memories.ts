import { viewsOf } from "@/lib/memories/view";
import type { LimitStatus } from "@/lib/notes/types";

const MOST_LISTED = 200;

export type LimitMemories = Awaited<ReturnType<typeof memoriesOfLimit>>;

/** The memories behind what is spent of a limit, newest first. */
export async function memoriesOfLimit({ limit, from, to, spent, spentIsStated, memoryIds }: LimitStatus) {
  const memories = await viewsOf(memoryIds.slice(-MOST_LISTED).toReversed());
  return { label: limit.label, from, to, spent, spentIsStated, count: memoryIds.length, memories };
}
