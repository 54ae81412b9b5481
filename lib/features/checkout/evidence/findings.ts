import { findAffordability } from "./affordability";
import { findLimits, statusesFor } from "./budget";
import { findExemptions } from "./exemptions";
import type { Facts, Line } from "./facts";
import { type Finding, noteOf } from "./finding";
import { keyWordsOf, sharedWords } from "./key-words";
import { findLastOfKind, findOwned, findSimilar, findSorting } from "./past";
import { findObjections } from "./rules";
import { findTriggers } from "./triggers";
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

/** Everything that the facts say about a purchase, for it and against it. */
export function findingsOf(facts: Facts): Finding[] {
  const { lines, total } = facts.purchase;
  const exemptions = new Map(lines.map((line) => [line, findExemptions(line, facts)]));
  const weighed = lines.filter((line) => exemptions.get(line)?.every(({ signal }) => signal === "context"));
  const limits = findLimits(weighed, facts);
  const isBudgeted = limits.some(({ signal }) => signal !== "context");

  const findings = [
    ...[...exemptions.values()].flat(),
    ...weighed.flatMap((line) => findConcerns(line, facts)),
    ...limits,
    ...findTriggers(weighed, facts),
    ...findAffordability(sumOf(weighed, total.currency), facts, isBudgeted),
    ...lines.slice(0, weighed.length === 0 ? 1 : 0).map((line) => findLastOfKind(line, facts)),
    facts.membership && ({ type: "membership", signal: "context", ...facts.membership } as const),
  ].filter((finding) => finding !== null);
  const distinct = [
    ...new Map(findings.map((finding) => [JSON.stringify({ ...finding, signal: null }), finding])).values(),
  ];
  return [...distinct, ...findSnippets(facts, distinct)];
}
