import { countSorted } from "@/lib/features/memories";
import { addObservation, retireObservations } from "@/lib/features/notes";
import { db } from "@/lib/platform/db";
import { hasSample } from "@/lib/platform/users/sample-mode";
import { outcomePatterns, type Pattern, sortingPatterns } from "./patterns";

const RECENT_OUTCOMES = 100;

/** Makes Behavior.md hold these patterns, and no others whose key begins the same way. */
async function note(userId: string, keyPrefix: string, patterns: Pattern[]): Promise<void> {
  await retireObservations({ userId, name: "Behavior.md", keyPrefix, keep: patterns.map(({ key }) => key) });
  for (const pattern of patterns) await addObservation({ userId, note: "Behavior.md", ...pattern });
}

export async function observeVerdict({
  userId,
  decisionId,
}: {
  userId: string;
  decisionId: string;
}): Promise<void> {
  const decision = await db().decision.findFirst({ where: { id: decisionId, userId } });
  if (decision?.memoryUpdate) await addObservation({ userId, text: decision.memoryUpdate });
}

export async function observeOutcomes(userId: string): Promise<void> {
  if (await hasSample(userId)) return;
  const decisions = await db().decision.findMany({
    where: { userId, outcome: { in: ["bought", "skipped"] } },
    select: { outcome: true, category: true, hour: true },
    orderBy: { id: "desc" },
    take: RECENT_OUTCOMES,
  });
  await note(userId, "outcomes", outcomePatterns(decisions));
}

export async function observeSorting(userId: string): Promise<void> {
  if (await hasSample(userId)) return;
  await note(userId, "cut-", sortingPatterns(await countSorted(userId)));
}
