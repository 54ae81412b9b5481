import { toDbDate } from "@/lib/base/dates";
import { db } from "@/lib/platform/db";
import { ALL_DAYS } from "@/lib/platform/jobs/stale-days";
import { runInTurns, yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { affectedDays, isAtEdge } from "../reconcile/affected-days";
import { reconcile } from "../reconcile/reconcile";
import { holds, pad, type Span } from "../reconcile/windows";
import { hasDistantPair, keepCorrectedPairs, keepRemovedPairs } from "./kept-pairs";
import { loadInputs, loadSignatures } from "./load";
import { rowMaker } from "./memory-row";

/** Enough for everything that a lone change can reach, but for a booking that was made long ahead. */
const MARGIN_DAYS = 750;

type Inputs = Awaited<ReturnType<typeof loadInputs>>;
export type Plan = Awaited<ReturnType<typeof planWithin>>;

/** The memories that these days should have, beside those that they have. Null stands for all days. */
async function planWithin(
  userId: string,
  span: Span | null,
  { receipts, charges, choices, coverage }: Inputs,
) {
  await yieldToRequests();
  const { memories, doubts, removed, income, owed } = await runInTurns(
    reconcile(receipts, charges, choices, coverage),
  );
  const isWithin = ({ day }: { day: number }) => !span || holds(span, day);
  return {
    span,
    choices,
    memories: memories.filter(({ source }) => isWithin(source)),
    removed: removed.filter(({ source }) => isWithin(source)),
    doubts: doubts.filter(({ receipt }) => isWithin(receipt)),
    owed: owed.filter(({ receipt }) => isWithin(receipt)),
    income: income.filter(isWithin),
    stored: await loadSignatures(userId, span),
    toRow: rowMaker(),
  };
}

function changesEdge(span: Span, { memories, stored, toRow }: Plan): boolean {
  const planned = memories.filter(({ source }) => isAtEdge(span, source.day));
  return (
    planned.length !== [...stored.values()].filter(({ day }) => isAtEdge(span, day)).length ||
    planned.some((memory) => toRow(memory).signature !== stored.get(memory.source.id)?.signature)
  );
}

/** Null when the change reaches too far for that. */
async function planNearby(userId: string, stale: Span): Promise<Plan | null> {
  const loaded = pad(stale, MARGIN_DAYS);
  const nearby = await loadInputs(userId, loaded);
  nearby.choices.pairs.push(...(await keepCorrectedPairs(userId, nearby.receipts, nearby.choices.pairs)));
  const { affected, needed } = affectedDays(stale, nearby);
  if (!holds(loaded, needed.from) || !holds(loaded, needed.until) || hasDistantPair(affected, nearby))
    return null;
  const plan = await planWithin(userId, affected, nearby);
  return changesEdge(affected, plan) ? null : plan;
}

async function planAll(userId: string): Promise<Plan> {
  // Should the run be cut off, the next must not take the edges that this one wrote for a sign that all is well.
  const [from, until] = ALL_DAYS.map(toDbDate);
  await db().staleDays.updateMany({ where: { userId, from: { not: null } }, data: { from, until } });
  return planWithin(userId, null, await loadInputs(userId, null));
}

export async function planFor(userId: string, stale: Span): Promise<Plan> {
  const plan = (await planNearby(userId, stale)) ?? (await planAll(userId));
  await keepRemovedPairs(userId, plan.removed, plan.choices);
  return plan;
}
