import { countSorted } from "@/lib/features/memories";
import { addObservation, retireObservations } from "@/lib/features/notes";
import { db } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
import { hasSample } from "@/lib/platform/users/sample-mode";
import { outcomeOf } from "../outcomes/standing";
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
  const isDecided = {
    OR: [{ outcome: { in: ["bought", "skipped"] } }, { purchaseId: { not: null } }],
  } satisfies Prisma.DecisionLineWhereInput;
  const rows = await db().decision.findMany({
    where: { userId, lines: { some: isDecided } },
    // A cart is one choice, and its dearest line speaks for it.
    select: {
      hour: true,
      action: true,
      lines: { where: isDecided, orderBy: { amountMinor: "desc" }, take: 1 },
    },
    orderBy: { id: "desc" },
    take: RECENT_OUTCOMES,
  });
  const decisions = rows.flatMap(({ hour, action, lines }) =>
    lines.map((line) => ({
      outcome: outcomeOf(line),
      category: line.category,
      hour,
      wasSilent: action === "NONE",
    })),
  );
  await note(userId, "outcomes", outcomePatterns(decisions));
}

export async function observeSorting(userId: string): Promise<void> {
  if (await hasSample(userId)) return;
  await note(userId, "cut-", sortingPatterns(await countSorted(userId)));
}
