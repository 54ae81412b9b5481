import { z } from "zod";
import { sumOf } from "@/lib/base/collections";
import { fromDbDate } from "@/lib/base/dates";
import { toDecimal, toMinor } from "@/lib/base/money";
import type { Decision, DecisionLine } from "@/lib/platform/db/generated/client";
import { type DecisionView, evidenceSchema, type LineOutcome, type LineView, PARK_HOURS } from "../contract";
import { lineKey, outcomeOf } from "./standing";

const PARK_MS = PARK_HOURS * 3_600_000;
/** A decision whose lines differ shows the outcome that is most open. */
const MOST_OPEN_FIRST: LineOutcome[] = ["parked", "skipped", "passed", "bought"];

export const WITH_LINES = { lines: { orderBy: { position: "asc" } } } as const;

export function toLineView(line: DecisionLine, currency: string, replaced: Set<string>): LineView {
  const isReplaced = replaced.has(lineKey(line));
  const said = outcomeOf(line);
  // A later answer closes the question that parking left open.
  const outcome = isReplaced && said === "parked" ? null : said;
  const until = outcome === "parked" && line.decidedAt ? line.decidedAt.getTime() + PARK_MS : null;
  return {
    position: line.position,
    name: line.name,
    url: line.url,
    quantity: line.quantity,
    amount: toDecimal(line.amountMinor, currency),
    outcome,
    purchaseId: line.purchaseId,
    parkedUntil: until === null ? null : new Date(until).toISOString(),
    due: until !== null && until <= Date.now(),
    isReplaced,
    chargeId: isReplaced ? null : line.chargeId,
  };
}

function standingOf(lines: LineView[]) {
  const outcome = MOST_OPEN_FIRST.find((each) => lines.some((line) => line.outcome === each)) ?? null;
  return {
    outcome,
    purchaseId: (outcome === "bought" && lines.find((line) => line.purchaseId)?.purchaseId) || null,
    parkedUntil: lines.flatMap((line) => line.parkedUntil ?? []).sort()[0] ?? null,
    due: lines.some((line) => line.due),
    lines,
  };
}

export function toView(row: Decision & { lines: DecisionLine[] }, replaced: Set<string>): DecisionView {
  return {
    id: row.id,
    product: row.product,
    website: row.website,
    url: row.url,
    amount: toDecimal(row.amountMinor, row.currency),
    currency: row.currency,
    date: fromDbDate(row.date),
    action: row.action,
    score: row.score,
    headline: row.headline || row.reasoning,
    reasoning: row.reasoning,
    engine: row.engine,
    evidence: z.array(evidenceSchema).parse(row.evidence),
    ...standingOf(row.lines.map((line) => toLineView(line, row.currency, replaced))),
  };
}

/** A decision with only some of its lines, named and summed as those. */
export function narrowed(decision: DecisionView, isKept: (line: LineView) => boolean): DecisionView {
  const lines = decision.lines.filter(isKept);
  const { currency } = decision;
  return {
    ...decision,
    ...standingOf(lines),
    product:
      lines.length < decision.lines.length ? lines.map(({ name }) => name).join(", ") : decision.product,
    url: lines.length === 1 ? (lines[0]?.url ?? null) : decision.url,
    amount: toDecimal(sumOf(lines.map(({ amount }) => toMinor(amount, currency))), currency),
  };
}
