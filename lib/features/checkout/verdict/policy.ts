import type { Evidence } from "../contract";
import type { Facts } from "../evidence/facts";
import { type Finding, kindOf, type Signal } from "../evidence/finding";
import { sizeOf } from "../evidence/price-scale";
import { sentenceOf } from "../evidence/sentences";
import { weightOf, weightOfSignal } from "../evidence/weights";
import { headlineOf } from "./headline";
import { actionFor, toScore, type Verdict } from "./verdict";

/** The facts lead: at its highest, the behavioural score alone stays under the first threshold. */
const BEHAVIOUR_WEIGHT = 0.22;

/** What is worth saying besides the reasons for a pause, best first. */
const WORTH_SAYING: Signal[] = [
  "allowed",
  "servesGoal",
  "essential",
  "withinLimit",
  "returnedBefore",
  "boughtBefore",
];
const MAX_SENTENCES = 3;
const RETURN_RANK = 0.29;
const GUESS_RANK = 0.001;

/** Reasons add up as independent chances do, each signal once, so the score never passes 1. */
export function scoreOf(findings: Finding[], fastScore: number): number {
  const weights = [...new Set(findings.filter(({ isGuess }) => !isGuess).map(({ signal }) => signal))].map(
    weightOfSignal,
  );
  const chanceItIsFine = weights.reduce(
    (rest, weight) => rest * (1 - weight),
    1 - fastScore * BEHAVIOUR_WEIGHT,
  );
  return toScore(1 - chanceItIsFine);
}

/** Of two limits that a cart breaks alike, the one that it passes by more is told first. */
function excessOf(finding: Finding): number {
  if (finding.type !== "limit" || finding.cost.currency !== finding.status.left.currency) return 0;
  return sizeOf({ ...finding.cost, minor: Math.max(0, finding.cost.minor - finding.status.left.minor) });
}

/** The findings in the order in which they bear on a verdict with this score. */
export function byImportance(findings: Finding[], score: number): Finding[] {
  const isPause = actionFor(score) !== "NONE";
  const rankOf = (finding: Finding) => {
    if (finding.isGuess) return Math.max(weightOfSignal(finding.signal), 0.01) * GUESS_RANK;
    // What went back is told before the lesser reasons for a pause.
    if (finding.signal === "returnedBefore" && isPause) return RETURN_RANK;
    const place = WORTH_SAYING.indexOf(finding.signal);
    if (place >= 0) return (isPause ? 0.01 : 1) / (place + 1);
    return Math.abs(weightOf(finding)) / (isPause ? 1 : 10);
  };
  return findings.toSorted((a, b) => rankOf(b) - rankOf(a) || excessOf(b) - excessOf(a));
}

/** The deciding fact, then the past purchase and the budget, which are told whenever there are any. */
function toTell(ranked: Finding[], isPause: boolean): Finding[] {
  const firstOf = (kind: Evidence["kind"]) =>
    ranked.filter((finding) => kindOf(finding) === kind).slice(0, 1);
  // Mentioning savings or debts would sound like blame when the purchase passes.
  const telling = ranked.filter(
    ({ signal }) => signal !== "context" && (isPause || signal !== "delaysSaving"),
  );
  const chosen = new Set([
    ...telling.slice(0, 1),
    ...firstOf("purchase"),
    ...firstOf("budget"),
    ...telling.filter((finding) => kindOf(finding) === "note" || (isPause && weightOf(finding) > 0)),
    ...firstOf("membership"),
  ]);
  const told = [...chosen].slice(0, MAX_SENTENCES);
  return ranked.filter((finding) => told.includes(finding));
}

/** Two limits rest on the same bank data, and its faults need telling once. */
function withoutRepeatedCaveats(finding: Finding, index: number, told: Finding[]): Finding {
  if (finding.type !== "limit" || !told.slice(0, index).some(({ type }) => type === "limit")) return finding;
  return { ...finding, caveats: { ...finding.caveats, staleSince: null, hasUnimportedCard: false } };
}

/** Two or three sentences, the deciding fact first. */
function reasoningOf(findings: Finding[], score: number, { purchase }: Facts): string {
  const isPause = actionFor(score) !== "NONE";
  const sentences = toTell(byImportance(findings, score), isPause)
    .map(withoutRepeatedCaveats)
    .map(sentenceOf);
  if (sentences.length === 0) sentences.push(sentenceOf({ type: "unbudgeted", cost: purchase.total }));
  if (sentences.length === 1)
    sentences.push(`Nothing ${isPause ? "else " : ""}in Goals.md or Budget.md calls for a pause.`);
  return sentences.join(" ");
}

export function wordsFor(
  findings: Finding[],
  score: number,
  facts: Facts,
): Pick<Verdict, "headline" | "reasoning"> {
  const isPause = actionFor(score) !== "NONE";
  const deciding = byImportance(findings, score).find((finding) =>
    isPause ? weightOf(finding) > 0 : !finding.isGuess && WORTH_SAYING.includes(finding.signal),
  );
  return {
    headline: headlineOf(deciding, isPause, facts.purchase),
    reasoning: reasoningOf(findings, score, facts),
  };
}

function confidenceOf(findings: Finding[], { purchase }: Facts): number {
  const isKnown = purchase.lines.every((line) => line.product && !line.isGuess);
  const hasGrounds = findings.some(({ signal }) => signal !== "context");
  return 0.5 + (isKnown ? 0.15 : 0) + (hasGrounds ? 0.2 : 0);
}

/** The verdict with no model. It learns from outcomes, not from looks, so it makes no `memoryUpdate`. */
export function decideByPolicy(findings: Finding[], facts: Facts, fastScore: number): Verdict {
  const score = scoreOf(findings, fastScore);
  return {
    score,
    confidence: toScore(confidenceOf(findings, facts)),
    ...wordsFor(findings, score, facts),
    memoryUpdate: null,
  };
}
