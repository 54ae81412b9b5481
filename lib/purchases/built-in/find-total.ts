import { type Amount, mayBeSameCurrency } from "../text/amounts";
import type { Line } from "../text/lines";
import { PROMOTION } from "../vocabulary/kinds";
import { CONDITIONAL, PAID_AFTERWARDS, PAID_SENTENCE } from "../vocabulary/labels";
import { isBrokenDownBelow, isClose, partsAbove } from "./arithmetic";
import { isSum, type Role, type Row } from "./rows";

export interface Total {
  amount: Pick<Amount, "mills" | "currency">;
  /** What a gift card or store credit then paid, in thousandths. */
  creditMills: number;
  /** Only ever called "due". */
  isUnpaid: boolean;
  /** Backed by a second piece of evidence, such as the arithmetic. */
  isConfirmed: boolean;
  doubt: string | null;
}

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
/** Enough to be believed with no rival; and the lead over a rival that settles it. */
const ENOUGH = 4;
const CLEAR_LEAD = 4;
const SENTENCE_REACH = 90;
const WRAPPED_LINE = 20;
const MAX_CANDIDATE_ROWS = 60;

const SENTENCE_ENDING = new RegExp(`${PAID_SENTENCE.source}[ :]{0,2}$`);

interface Candidate {
  amount: Total["amount"];
  evidence: Set<Evidence>;
  rows: Row[];
}

type Ranked = Candidate & { score: number };

function amountsInSentences(lines: Line[]): Amount[] {
  return lines.flatMap(({ folded, amounts }, index) =>
    amounts.filter(({ start, end, currency }) => {
      // Plain text wraps a sentence over several lines.
      const above = lines[index - 1]?.folded ?? "";
      const lead = `${above.length > WRAPPED_LINE ? above : ""} ${folded.slice(0, start)}`;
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
  const note = (amount: Total["amount"], evidence: Evidence, row?: Row) => {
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
    if (partsAbove(row, rows) || isBrokenDownBelow(row, rows)) note(row.amount, "arithmetic");
  }
  for (const amount of amountsInSentences(lines)) note(amount, "sentence");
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
  return candidates.filter((candidate) => !stages.has(candidate));
}

const isSumOf = (whole: Candidate, parts: Candidate[]) =>
  parts.length > 1 &&
  isClose(
    parts.reduce((sum, { amount }) => sum + amount.mills, 0),
    whole.amount.mills,
  );

function creditApplied(total: Candidate, rows: Row[]): number {
  const counted = total.rows.flatMap((row) => partsAbove(row, rows) ?? []);
  const after = rows.filter(
    (row) => row.role === "storedValue" && row.index > (total.rows[0]?.index ?? Infinity),
  );
  const applied = after.filter((row) => !counted.includes(row) && !/balance|remaining/.test(row.label));
  const mills = applied.reduce((sum, { amount }) => sum + amount.mills, 0);
  return mills <= total.amount.mills ? mills : 0;
}

function guess(amount: Total["amount"], doubt: string): Total {
  return { amount, creditMills: 0, isUnpaid: false, isConfirmed: false, doubt };
}

/** With nothing called a total: the subtotal, or the only price there is. */
function lastResort({ lines, rows }: TotalSources): Total | null {
  const subtotal = rows.findLast(({ role }) => role === "subtotal");
  if (subtotal) return guess(subtotal.amount, "The mail shows a subtotal, but no total.");
  const stated = lines.filter(({ folded }) => !CONDITIONAL.test(folded) && !PROMOTION.test(folded));
  const [first, ...others] = stated
    .flatMap(({ amounts }) => amounts)
    .filter(({ currency, mills }) => currency && mills > 0);
  const isAlone = first && others.every(({ mills }) => mills === first.mills);
  return isAlone ? guess(first, "The mail's only amount is not called a total.") : null;
}

export interface TotalSources {
  lines: Line[];
  rows: Row[];
  /** From schema.org markup, and known to be printed too. */
  marked: Total["amount"] | null;
  isRefund: boolean;
  orderCount: number;
}

/** Keeps those that pass, unless none does. */
function preferring(candidates: Candidate[], passes: (candidate: Candidate) => boolean): Candidate[] {
  return candidates.some(passes) ? candidates.filter(passes) : candidates;
}

function rankCandidates(sources: TotalSources): Ranked[] {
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

function contests(rival: Ranked, best: Ranked): boolean {
  const [ours, theirs] = [best.amount.currency, rival.amount.currency];
  const isConversion = ours && theirs && !mayBeSameCurrency(ours, theirs);
  const isSmallPrint = rival.rows.length === 0 && best.rows.length > 0 && best.evidence.size > 1;
  const isNear = best.score - rival.score < CLEAR_LEAD && (rival.score >= ENOUGH || best.score <= ENOUGH);
  return isNear && !isConversion && !isSmallPrint;
}

function doubtAbout(best: Ranked, rivals: Ranked[], rows: Row[]): string | null {
  if (rivals.some((rival) => contests(rival, best))) return "The mail has more than one total.";
  const isOnlyPrice = rows.every(({ amount }) => amount.mills === best.amount.mills || amount.mills === 0);
  return best.score < ENOUGH && !isOnlyPrice ? "No amount is clearly the total." : null;
}

export function findTotal(sources: TotalSources): Total | null {
  const { rows, isRefund, orderCount } = sources;
  const ranked = rankCandidates(sources);
  const strong = isRefund ? [] : ranked.filter(({ score }) => score >= ENOUGH);
  const whole = strong.find((candidate) =>
    isSumOf(
      candidate,
      strong.filter((other) => other !== candidate),
    ),
  );
  const best = whole ?? ranked[0];
  if (!best) return lastResort(sources);

  const orders = rows.filter(({ role }) => role === "grandTotal");
  if (orderCount > 1 && orders.length === orderCount && !whole && !isRefund) {
    const mills = orders.reduce((sum, { amount }) => sum + amount.mills, 0);
    return guess({ ...best.amount, mills }, `The mail holds ${orderCount} orders. This is their sum.`);
  }
  const { evidence } = best;
  return {
    amount: best.amount,
    creditMills: creditApplied(best, rows),
    isUnpaid: evidence.has("due") && !evidence.has("paid") && !evidence.has("paymentMethod"),
    isConfirmed: evidence.size > 1,
    doubt: whole ? null : doubtAbout(best, ranked.slice(1), rows),
  };
}
