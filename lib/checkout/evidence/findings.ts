import { findLimits, statusesFor } from "./budget";
import { findExcuses } from "./excuses";
import type { Facts, Finding, Line } from "./facts";
import { keyWordsOf, sharedWords } from "./key-words";
import { findMeans } from "./means";
import { findLastOfKind, findOwned, findSimilar, findSorting } from "./past";
import { findObjections } from "./rules";
import { findTriggers } from "./triggers";
import { money, quote, sumOf } from "./wording";

/** Someone who has set a sum aside for betting has already made that decision. */
function findGambling(line: Line, facts: Facts): Finding | null {
  if (line.product?.category !== "gambling") return null;
  if (statusesFor(line, facts).some(({ limit }) => limit.topic.categories.includes("gambling"))) return null;
  const text = `This ${money(line.amount)} is for gambling, which has no limit of its own in Budget.md.`;
  return { kind: "budget", signal: "gambling", text };
}

function findConcerns(line: Line, facts: Facts): (Finding | null)[] {
  return [
    ...findObjections(line, facts).map(({ finding }) => finding),
    findGambling(line, facts),
    findOwned(line, facts) ?? findSimilar(line, facts),
    findSorting(line, facts),
  ];
}

function findMembership({ membership }: Facts): Finding | null {
  if (!membership) return null;
  const { program, number, tier } = membership;
  return {
    kind: "membership",
    signal: "context",
    text: `Your ${program} number is ${number}${tier ? ` (${tier})` : ""}.`,
  };
}

/** Retrieved lines that speak of the product, and that no other finding has quoted. */
function findSnippets({ snippets, purchase }: Facts, others: Finding[]): Finding[] {
  const words = keyWordsOf(purchase.title);
  return snippets
    .filter((snippet) => sharedWords(keyWordsOf(snippet.text), words) > 0)
    .filter((snippet) => !others.some(({ text }) => text.includes(snippet.note)))
    .map((snippet) => ({ kind: "note", signal: "context", text: `${snippet.note} says ${quote(snippet)}.` }));
}

/** Everything that the facts say about a purchase, for it and against it. */
export function findingsOf(facts: Facts): Finding[] {
  const { lines, total } = facts.purchase;
  const excuses = new Map(lines.map((line) => [line, findExcuses(line, facts)]));
  const weighed = lines.filter((line) => excuses.get(line)?.every(({ signal }) => signal === "context"));
  const limits = findLimits(weighed, facts);
  const isBudgeted = limits.some(({ signal }) => signal !== "context");

  const findings = [
    ...[...excuses.values()].flat(),
    ...weighed.flatMap((line) => findConcerns(line, facts)),
    ...limits,
    ...findTriggers(weighed, facts),
    ...findMeans(sumOf(weighed, total.currency), facts, isBudgeted),
    ...lines.slice(0, weighed.length === 0 ? 1 : 0).map((line) => findLastOfKind(line, facts)),
    findMembership(facts),
  ].filter((finding) => finding !== null);
  const distinct = [...new Map(findings.map((finding) => [finding.text, finding])).values()];
  return [...distinct, ...findSnippets(facts, distinct)];
}
