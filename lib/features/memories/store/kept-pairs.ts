import { db } from "@/lib/platform/db";
import type { PairVerdict } from "@/lib/platform/db/generated/enums";
import type { Choices, PlannedMemory, Receipt } from "../reconcile/types";
import { holds, type Span } from "../reconcile/windows";

type Pairs = Choices["pairs"];

const pairsOf = (transactionId: string, sourceIds: string[], verdict: PairVerdict): Pairs =>
  sourceIds
    .filter((id) => id !== transactionId)
    .map((purchaseId) => ({ purchaseId, transactionId, verdict }));

/** Gives those that are new. A receipt may have been erased meanwhile, and the run is then done again. */
async function store(userId: string, pairs: Pairs, known: Pairs): Promise<Pairs> {
  const keyOf = ({ purchaseId, transactionId }: Pairs[number]) => `${purchaseId} ${transactionId}`;
  const keys = new Set(known.map(keyOf));
  const added = pairs.filter((pair) => !keys.has(keyOf(pair)));
  if (added.length > 0)
    await db().pairChoice.createMany({
      data: added.map((pair) => ({ ...pair, userId })),
      skipDuplicates: true,
    });
  return added;
}

/** Notes what each corrected receipt is paired with, while the stored memories still show it. Gives the new pairs. */
export async function keepCorrectedPairs(userId: string, receipts: Receipt[], known: Pairs): Promise<Pairs> {
  const ids = receipts.filter(({ corrected }) => corrected).map(({ id }) => id);
  if (ids.length === 0) return [];
  const memories = await db().memory.findMany({
    where: { userId, sourceIds: { hasSome: ids }, purchaseId: { not: null }, transactionId: { not: null } },
    select: { id: true, sourceIds: true },
  });
  const doubts = await db().doubtfulPair.findMany({ where: { userId, purchaseId: { in: ids } } });
  const pairs = [
    ...memories.flatMap(({ id, sourceIds }) => pairsOf(id, sourceIds, "was_linked")),
    ...doubts.flatMap(({ transactionId, purchaseId }) => pairsOf(transactionId, [purchaseId], "was_doubted")),
  ];
  return store(userId, pairs, known);
}

/** Notes which charges went with a deleted receipt, so that they can be listed as deleted. */
export async function keepRemovedPairs(
  userId: string,
  removed: PlannedMemory[],
  { pairs, counting }: Choices,
): Promise<void> {
  const followed = removed.flatMap(({ charge, sourceIds, standing }) =>
    charge && !standing?.isUncounted && !counting.has(charge.id)
      ? pairsOf(charge.id, sourceIds, "was_linked")
      : [],
  );
  await store(userId, followed, pairs);
}

/** A corrected date can put years between a receipt and its charge. Whether only one of such a pair was loaded. */
export function hasDistantPair(
  span: Span,
  {
    receipts,
    charges,
    choices,
  }: { receipts: Receipt[]; charges: { id: string; day: number }[]; choices: Choices },
): boolean {
  const kept = choices.pairs.filter(({ verdict }) => verdict === "was_linked");
  if (kept.length === 0) return false;
  const days = new Map([...receipts, ...charges].map(({ id, day }) => [id, day]));
  const isOnly = (id: string, other: string) => holds(span, days.get(id) ?? Number.NaN) && !days.has(other);
  return kept.some(
    ({ purchaseId, transactionId }) => isOnly(purchaseId, transactionId) || isOnly(transactionId, purchaseId),
  );
}
