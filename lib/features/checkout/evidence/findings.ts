import { findAffordability } from "./affordability";
import { findLimits, statusesFor } from "./budget";
import { countsTowardTotal, findExemptions, findRulesDespite } from "./exemptions";
import type { Facts, Line } from "./facts";
import { type Finding, noteOf, sourceOf } from "./finding";
import { keyWordsOf, sharedWords } from "./key-words";
import { findLastOfKind, findOwned, findReturned, findSimilar, findSorting } from "./past";
import { findObjections, findRulesOnTotal } from "./rules";
import { findTriggers } from "./triggers";
import { weightOfSignal } from "./weights";
import { sumOf } from "./wording";

/** Someone who has set a sum aside for betting has already made that decision. */
function findGambling(line: Line, facts: Facts): Finding | null {
  if (line.product?.category !== "gambling") return null;
  if (statusesFor(line, facts).some(({ limit }) => limit.topic.categories.includes("gambling"))) return null;
  return { type: "gambling", signal: "gambling", cost: line.amount };
}

function findConcerns(line: Line, facts: Facts): (Finding | null)[] {
  return [
    ...findObjections(line, facts).map(({ finding }) => finding),
    findGambling(line, facts),
    findReturned(line, facts),
    findOwned(line, facts) ?? findSimilar(line, facts),
    findSorting(line, facts),
  ];
}

/** Retrieved lines that speak of the product, and whose note no other finding rests on. */
function findSnippets({ snippets, purchase }: Facts, others: Finding[]): Finding[] {
  const words = keyWordsOf(purchase.title);
  return snippets
    .filter((snippet) => sharedWords(keyWordsOf(snippet.text), words) > 0)
    .filter((snippet) => !others.some((other) => noteOf(other) === snippet.note))
    .map((source) => ({ type: "snippet", signal: "context", source }));
}

/** Equal for findings that state one fact, as two lines of a cart may. */
function keyOf(finding: Finding): string {
  const source = sourceOf(finding);
  if (finding.type === "limit") return JSON.stringify(finding.status.limit);
  return JSON.stringify(source ? [finding.type, source.note, source.text] : { ...finding, signal: null });
}

function findAll(facts: Facts): Finding[] {
  const { lines, total } = facts.purchase;
  const exemptions = new Map(lines.map((line) => [line, findExemptions(line, facts)]));
  const isExempt = (line: Line) => exemptions.get(line)?.some(({ signal }) => signal !== "context");
  const open = lines.filter(({ isPassed }) => !isPassed);
  const weighed = open.filter((line) => !isExempt(line));
  const summed = open.filter((line) => countsTowardTotal(exemptions.get(line) ?? [], line));
  const passed = lines.filter((line) => line.isPassed && !isExempt(line));
  const limits = findLimits(weighed, passed, facts);
  const isBudgeted = limits.some(({ signal }) => signal !== "context");

  return [
    ...open.flatMap((line) => exemptions.get(line) ?? []),
    ...open.filter(isExempt).flatMap((line) => findRulesDespite(exemptions.get(line) ?? [], line, facts)),
    ...weighed.flatMap((line) => findConcerns(line, facts)),
    ...findRulesOnTotal(summed, facts),
    ...limits,
    ...findTriggers(weighed, facts),
    ...findAffordability(sumOf(weighed, total.currency), facts, isBudgeted),
    ...open.slice(0, weighed.length === 0 ? 1 : 0).map((line) => findLastOfKind(line, facts)),
    facts.membership && ({ type: "membership", signal: "context", ...facts.membership } as const),
  ].filter((finding) => finding !== null);
}

/** What holds only if a product's family was guessed right is marked. A guessed concern displaces nothing sure. */
function markGuesses(findings: Finding[], facts: Facts): Finding[] {
  const { purchase } = facts;
  if (!purchase.lines.some(({ isGuess }) => isGuess)) return findings;
  const lines = purchase.lines.map((line) => (line.isGuess ? { ...line, product: null } : line));
  const sure = findAll({ ...facts, purchase: { ...purchase, lines } });
  const isSure = (finding: Finding) =>
    sure.some((other) => keyOf(other) === keyOf(finding) && other.signal === finding.signal);
  const marked = findings.map((finding) => (isSure(finding) ? finding : { ...finding, isGuess: true }));
  const hasGuessedConcern = marked.some(({ isGuess, signal }) => isGuess && weightOfSignal(signal) > 0);
  return hasGuessedConcern ? [...marked, ...sure] : marked;
}

/** Everything that the facts say about a purchase, for it and against it. */
export function findingsOf(facts: Facts): Finding[] {
  const found = markGuesses(findAll(facts), facts);
  const distinct = [...new Map(found.map((finding) => [keyOf(finding), finding])).values()];
  return [...distinct, ...findSnippets(facts, distinct)];
}
