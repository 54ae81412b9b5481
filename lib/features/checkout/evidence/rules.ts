import { isAccessory } from "@/lib/catalog/products/terms";
import { withinDays } from "@/lib/catalog/rules/days";
import { withinHours } from "@/lib/catalog/rules/hours";
import { NECESSARY_CATEGORIES } from "@/lib/catalog/rules/limit-scope";
import { isGeneral, namesThing } from "@/lib/catalog/rules/topic";
import type { Goal, Rule } from "@/lib/catalog/rules/types";
import { type Closeness, closenessOf } from "./closeness";
import type { Facts, Line, Purchase } from "./facts";
import type { Finding } from "./finding";
import { isAbove, PRICE, sizeOf } from "./price-scale";
import { touches } from "./things";
import { sumOf } from "./wording";

function holdsAtPrice({ over, under }: Rule, { amount }: Line): boolean {
  return (
    (!over || isAbove(amount, over)) &&
    (!under || (under.currency === amount.currency && amount.minor <= under.minor))
  );
}

const holdsAtHour = ({ hours }: Rule, { hour }: Purchase) =>
  !hours || (hour !== null && withinHours(hours, hour));

/** "Wait before buying anything" names no price, and is not meant for small change. */
const leastPriceOf = ({ hours }: Rule): number => (hours ? PRICE.trivial : PRICE.small);

function applies(rule: Rule, line: Line, { purchase }: Facts): boolean {
  if (!holdsAtPrice(rule, line) || !holdsAtHour(rule, purchase)) return false;
  if (!withinDays(rule.days, purchase.day) || touches(rule.except, line, purchase)) return false;
  if (!isGeneral(rule.topic)) return touches(rule.topic, line, purchase);
  if (rule.over || rule.under) return true;
  return rule.stance !== "allow" && sizeOf(line.amount) >= leastPriceOf(rule);
}

/** Whether the user wrote of this very kind of thing, and not only of its category or of shopping at large. */
export function namesProduct({ topic }: Rule | Goal, { name, product }: Line): boolean {
  if (!product) return false;
  const { family, category } = product;
  // "Coffee" is a category, but of one thing.
  const isOneThing = family === category && !NECESSARY_CATEGORIES.includes(category);
  return namesThing(topic, { ...product, name }) || (isOneThing && topic.categories.includes(category));
}

export const rulesFor = (line: Line, facts: Facts): Rule[] =>
  facts.notes.rules.filter((rule) => applies(rule, line, facts));

function findingOf(rule: Rule): Finding {
  const signal = rule.stance === "wait" ? "needsWait" : "breaksRule";
  return { type: "rule", signal, source: rule };
}

/** "Anything over $150" is also an order of several cheaper things, as it is on a page that shows only the total. */
export function findRulesOnTotal(lines: Line[], facts: Facts): Finding[] {
  const { notes, purchase } = facts;
  return notes.rules.flatMap((rule) => {
    if (!rule.over || !isGeneral(rule.topic)) return [];
    const covered = lines.filter((line) => !touches(rule.except, line, purchase));
    const together = covered[0] && { ...covered[0], amount: sumOf(covered, purchase.total.currency) };
    return together && applies(rule, together, facts) ? findingOf(rule) : [];
  });
}

interface Objection {
  source: Rule | Goal;
  /** It is plainly about this thing, so no goal or general leave outweighs it. */
  isPointed: boolean;
  finding: Finding;
}

/** The less plainly a note speaks of a thing, the dearer the thing must be for the note to be raised. */
function leastPriceAt(closeness: Closeness, isQualified: boolean, { product }: Line): number {
  if (closeness === "marketplace") return isQualified ? PRICE.sizeable : 0;
  if (closeness === "named") return isQualified ? PRICE.trivial : 0;
  return isQualified || (product && isAccessory(product)) ? PRICE.small : PRICE.trivial;
}

function objectionOf(source: Rule | Goal, finding: Finding, line: Line, { purchase }: Facts): Objection[] {
  if (isGeneral(source.topic)) return [{ source, isPointed: false, finding }];
  // To cut back is not to stop, so it leaves small purchases alone.
  const isQualified = "aim" in source;
  const closeness = closenessOf(source.topic, line, purchase);
  if (!closeness || sizeOf(line.amount) < leastPriceAt(closeness, isQualified, line)) return [];
  return [{ source, isPointed: !isQualified || namesProduct(source, line), finding }];
}

const againstGoal = (goal: Goal): Finding => ({ type: "againstGoal", signal: "againstGoal", source: goal });

/** The rules and the resolutions to cut back that a line goes against, the pointed ones first. */
export function findObjections(line: Line, facts: Facts): Objection[] {
  const rules = rulesFor(line, facts)
    .filter((rule) => rule.stance !== "allow")
    .flatMap((rule) => objectionOf(rule, findingOf(rule), line, facts));
  const goals = facts.notes.goals
    .filter(({ aim, topic }) => aim === "cut-back" && !isGeneral(topic))
    .flatMap((goal) => objectionOf(goal, againstGoal(goal), line, facts));
  return [...rules, ...goals].sort((a, b) => Number(b.isPointed) - Number(a.isPointed));
}
