import type { LimitStatus } from "@/lib/catalog/rules/types";
import { viewsOf } from "@/lib/features/memories";

const MOST_LISTED = 200;

export type LimitMemories = Awaited<ReturnType<typeof memoriesOfLimit>>;

/** The memories behind what is spent of a limit, newest first, each with the part of it that counts. */
export async function memoriesOfLimit(
  userId: string,
  { limit, from, to, spent, spentIsStated, shares }: LimitStatus,
) {
  const listed = shares.slice(-MOST_LISTED).toReversed();
  const minors = new Map(listed.map(({ memoryId, minor }) => [memoryId, minor]));
  const memories = (await viewsOf(userId, [...minors.keys()])).map((memory) => ({
    ...memory,
    share: { minor: minors.get(memory.id) ?? 0, currency: memory.currency },
  }));
  return { label: limit.label, from, to, spent, spentIsStated, count: shares.length, memories };
}
