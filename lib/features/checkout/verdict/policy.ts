import type { Evidence } from "../contract";
import type { Facts } from "../evidence/facts";
import { type Finding, kindOf, type Signal } from "../evidence/finding";
import { sentenceOf } from "../evidence/sentences";
import { actionFor, toScore, type Verdict } from "./verdict";

/** How sure each signal alone makes us that this is an impulse. From 0.3 the shopper is interrupted. */
const WEIGHTS: Partial<Record<Signal, number>> = {
  gambling: 0.65,
  breaksRule: 0.6,
  needsWait: 0.6,
  farOverLimit: 0.55,
  overBalance: 0.5,
  againstGoal: 0.45,
  alreadyOwned: 0.45,
  overLimit: 0.42,
  sortedCut: 0.33,
  large: 0.31,
  trigger: 0.3,
  sizeable: 0.14,
  delaysSaving: 0.1,
  mostOfLimit: 0.1,
  faintTrigger: 0.1,
  sortedNeed: -0.2,
};

/** The facts lead: at its highest, the behavioural score alone stays under the first threshold. */
const BEHAVIOUR_WEIGHT = 0.22;

/** What is worth saying besides the reasons for a pause, best first. */
const WORTH_SAYING: Signal[] = ["allowed", "servesGoal", "essential", "withinLimit", "boughtBefore"];
const MAX_SENTENCES = 3;

const weightOf = ({ signal }: Finding) => WEIGHTS[signal] ?? 0;

/** Reasons add up as independent chances do, each signal once, so the score never passes 1. */
function scoreOf(findings: Finding[], fastScore: number): number {
  const weights = [...new Set(findings.map(({ signal }) => signal))].map((signal) => WEIGHTS[signal] ?? 0);
  const chanceItIsFine = weights.reduce(
    (rest, weight) => rest * (1 - weight),
    1 - fastScore * BEHAVIOUR_WEIGHT,
  );
  return toScore(1 - chanceItIsFine);
}

/** The findings in the order in which they bear on a verdict with this score. */
export function byImportance(findings: Finding[], score: number): Finding[] {
  const isPause = actionFor(score) !== "NONE";
  const rankOf = (finding: Finding) => {
    const place = WORTH_SAYING.indexOf(finding.signal);
    if (place >= 0) return (isPause ? 0.01 : 1) / (place + 1);
    return Math.abs(weightOf(finding)) / (isPause ? 1 : 10);
  };
  return findings.toSorted((a, b) => rankOf(b) - rankOf(a));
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
export function reasoningOf(findings: Finding[], score: number, { purchase }: Facts): string {
  const isPause = actionFor(score) !== "NONE";
  const sentences = toTell(byImportance(findings, score), isPause)
    .map(withoutRepeatedCaveats)
    .map(sentenceOf);
  if (sentences.length === 0) sentences.push(sentenceOf({ type: "unbudgeted", cost: purchase.total }));
  if (sentences.length === 1)
    sentences.push(`Nothing ${isPause ? "else " : ""}in Goals.md or Budget.md calls for a pause.`);
  return sentences.join(" ");
}

function confidenceOf(findings: Finding[], { purchase }: Facts): number {
  const isKnown = purchase.lines.every((line) => line.product);
  const hasGrounds = findings.some(({ signal }) => signal !== "context");
  return 0.5 + (isKnown ? 0.15 : 0) + (hasGrounds ? 0.2 : 0);
}

/** The verdict with no model. It learns from outcomes, not from looks, so it makes no `memoryUpdate`. */
export function decideByPolicy(findings: Finding[], facts: Facts, fastScore: number): Verdict {
  const score = scoreOf(findings, fastScore);
  return {
    score,
    confidence: toScore(confidenceOf(findings, facts)),
    reasoning: reasoningOf(findings, score, facts),
    memoryUpdate: null,
  };
}
