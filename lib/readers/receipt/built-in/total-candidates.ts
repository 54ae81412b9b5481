import type { Amount } from "@/lib/base/amounts";
import { cellsOf, isOnlyAnAmount, type Line } from "../text/lines";
import { CONDITIONAL, PAID_AFTERWARDS, PAID_SENTENCE, REFUNDED } from "../vocabulary/labels";
import { isBrokenDownBelow, partsAbove, partsOfRefund, totalsWithin } from "./arithmetic";
import { isSum, type Role, type Row } from "./rows";

export type Figure = Pick<Amount, "mills" | "currency">;

type Evidence = Role | "sentence" | "arithmetic" | "markup";

/** How much each kind of evidence says that an amount is the total. Each counts once. */
const WEIGHTS: Partial<Record<Evidence, number>> = {
  grandTotal: 6,
  markup: 6,
  total: 5,
  paid: 5,
  due: 4,
  sentence: 4,
  amount: 2,
  paymentMethod: 2,
  arithmetic: 2,
};
const REFUND_WEIGHTS: typeof WEIGHTS = { ...WEIGHTS, refunded: 14 };
const SENTENCE_REACH = 90;
const WRAPPED_LINE = 20;
const MAX_CANDIDATE_ROWS = 60;

const SENTENCE_ENDING = new RegExp(`${PAID_SENTENCE.source}[ :]{0,2}$`);
const REFUND_OF = new RegExp(`${REFUNDED.source} (?:of |for |you |de |di |von |van )?$`);
const GOES_BACK = /^ (?:back|refund|(?:in |as )?(?:store )?credit|[^.|]{0,40}\bzuruck)\b/;

interface Candidate {
  amount: Figure;
  evidence: Set<Evidence>;
  rows: Row[];
}

export type Ranked = Candidate & { score: number };

function amountsInSentences(lines: Line[]): Amount[] {
  return lines.flatMap(({ folded, amounts }, index) =>
    amounts.filter(({ start, end, currency }) => {
      // Plain text wraps a sentence over several lines.
      const above = lines[index - 1]?.folded ?? "";
      const isWrapped = above.length > WRAPPED_LINE && cellsOf(above).length === 1;
      const lead = `${isWrapped ? above : ""} ${folded.slice(0, start)}`;
      const before =
        lead
          .slice(-SENTENCE_REACH)
          .split(/[.!?] /)
          .at(-1) ?? "";
      const isStated = SENTENCE_ENDING.test(before) || PAID_AFTERWARDS.test(folded.slice(end).trimStart());
      return currency !== null && isStated && !CONDITIONAL.test(before.replace(/\bmay \d|\d may\b/, ""));
    }),
  );
}

function gatherCandidates({ lines, rows, marked, isRefund }: TotalSources): Candidate[] {
  const candidates = new Map<number, Candidate>();
  const note = (amount: Figure, evidence: Evidence, row?: Row) => {
    const candidate = candidates.get(amount.mills) ?? { amount, evidence: new Set(), rows: [] };
    if (!candidate.amount.currency) candidate.amount = amount;
    candidate.evidence.add(evidence);
    if (row) candidate.rows.push(row);
    candidates.set(amount.mills, candidate);
  };
  const labelled = rows.filter(
    (row) => (isSum(row) || row.role === "paymentMethod") && (isRefund || row.role !== "refunded"),
  );
  for (const row of labelled.slice(-MAX_CANDIDATE_ROWS)) {
    note(row.amount, row.role, row);
    if (partsAbove(row, rows) || isBrokenDownBelow(row, rows) || totalsWithin(row, rows).length > 0)
      note(row.amount, "arithmetic");
  }
  // What the parts of a refund come to is the refund, whatever it is called.
  for (const row of isRefund ? labelled.slice(-MAX_CANDIDATE_ROWS) : []) {
    const parts = partsOfRefund(row, rows).filter(({ role }) => role === "refunded");
    if (parts.length === 0) continue;
    for (const { amount } of parts) candidates.get(amount.mills)?.evidence.delete("refunded");
    note(row.amount, "refunded");
    note(row.amount, "arithmetic");
  }
  // A till or a taxi leads with the sum in large type, and no label.
  const [lead] = rows;
  if (lead?.role === "unknown" && isOnlyAnAmount(lines[lead.index]) && isBrokenDownBelow(lead, rows)) {
    note(lead.amount, "total", lead);
    note(lead.amount, "arithmetic");
  }
  for (const amount of amountsInSentences(lines)) note(amount, "sentence");
  // "A refund of $18 was issued" outweighs the order's total below it.
  const refundLines = isRefund && !rows.some(({ role }) => role === "refunded") ? lines : [];
  for (const { folded, amounts } of refundLines) {
    const named = amounts.find(
      ({ start, end }) => REFUND_OF.test(folded.slice(0, start)) || GOES_BACK.test(folded.slice(end)),
    );
    if (named) note(named, "refunded");
  }
  if (marked) note(marked, "markup");
  return [...candidates.values()];
}

/** The rows that lead from one candidate to another: a total, then a tip, then a new total. */
function stepsBetween(from: Candidate, to: Candidate, rows: Row[]): Row[] | null {
  for (const row of to.rows) {
    const [first, ...steps] = partsAbove(row, rows) ?? [];
    if (first && from.rows.includes(first) && steps.length > 0) return steps;
  }
  return null;
}

const isCredit = ({ role, amount }: Row) => role === "storedValue" || amount.mills === 0;

/** Leaves out the candidates that are only a stage on the way to, or from, the order's total. */
function withoutStages(candidates: Candidate[], rows: Row[]): Candidate[] {
  const stages = new Set<Candidate>();
  for (const from of candidates.filter((candidate) => candidate.rows.some(isSum))) {
    for (const to of candidates) {
      const steps = from === to ? null : stepsBetween(from, to, rows);
      if (steps) stages.add(steps.every(isCredit) ? to : from);
    }
  }
  const within = new Set(candidates.flatMap((each) => each.rows.flatMap((row) => totalsWithin(row, rows))));
  const isPart = (candidate: Candidate) =>
    candidate.rows.length > 0 && candidate.rows.every((row) => within.has(row));
  return candidates.filter((candidate) => !stages.has(candidate) && !isPart(candidate));
}

export interface TotalSources {
  lines: Line[];
  rows: Row[];
  /** From schema.org markup, and known to be printed too. */
  marked: Figure | null;
  isRefund: boolean;
  orderCount: number;
}

/** Keeps those that pass, unless none does. */
function preferring(candidates: Candidate[], passes: (candidate: Candidate) => boolean): Candidate[] {
  return candidates.some(passes) ? candidates.filter(passes) : candidates;
}

/** Every amount that might be the total, the best supported first. */
export function rankCandidates(sources: TotalSources): Ranked[] {
  const weights = sources.isRefund ? REFUND_WEIGHTS : WEIGHTS;
  // "Amount due 0.00" says that it is paid, not that it was free; and a bill takes off the last payment.
  const nonZero = preferring(
    withoutStages(gatherCandidates(sources), sources.rows),
    ({ amount }) => amount.mills > 0,
  );
  const isCharge = ({ rows }: Candidate) =>
    sources.isRefund || rows.length === 0 || rows.some(({ amount }) => !amount.isNegative);
  return preferring(nonZero, isCharge)
    .map((candidate) => ({
      ...candidate,
      score: [...candidate.evidence].reduce((sum, kind) => sum + (weights[kind] ?? 0), 0),
    }))
    .sort((a, b) => b.score - a.score || b.amount.mills - a.amount.mills);
}
