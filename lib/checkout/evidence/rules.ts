import { withinDays } from "@/lib/notes/days";
import { withinHours } from "@/lib/notes/hours";
import { isGeneral } from "@/lib/notes/topic";
import type { Rule, Source } from "@/lib/notes/types";
import { mentionedProducts } from "@/lib/products/classify";
import type { Facts, Finding, Line } from "./facts";
import { PRICE, sizeOf } from "./price-scale";
import { touches } from "./things";
import { quote } from "./wording";

function holdsAtPrice({ over, under }: Rule, { amount }: Line): boolean {
  const isOver = !over || (over.currency === amount.currency && amount.minor > over.minor);
  return isOver && (!under || (under.currency === amount.currency && amount.minor <= under.minor));
}

const ABOUT_BIG_PURCHASES = /\b(?:big|bigger|large|larger|major|expensive|pricey|significant)\b/i;

/** "Sleep on it before buying" names no price, and is not meant for small change. */
function leastPriceOf({ text, hours }: Rule): number {
  if (ABOUT_BIG_PURCHASES.test(text)) return PRICE.sizeable;
  return hours ? PRICE.trivial : PRICE.small;
}

function applies(rule: Rule, line: Line, { purchase }: Facts): boolean {
  if (!holdsAtPrice(rule, line) || (rule.hours && !withinHours(rule.hours, purchase.hour))) return false;
  if (!withinDays(rule.days, purchase.day) || touches(rule.except, line, purchase)) return false;
  if (!isGeneral(rule.topic)) return touches(rule.topic, line, purchase);
  if (rule.over || rule.under) return true;
  return rule.stance !== "allow" && sizeOf(line.amount) >= leastPriceOf(rule);
}

/** Whether the user wrote of this very kind of thing, and not only of its category or of shopping at large. */
export function namesProduct({ text }: Source, { product }: Line): boolean {
  return mentionedProducts(text).some(({ kind }) => kind === product?.kind);
}

export const rulesFor = (line: Line, facts: Facts): Rule[] =>
  facts.notes.rules.filter((rule) => applies(rule, line, facts));

function findingOf(rule: Rule): Finding {
  const signal = rule.stance === "wait" ? "needsWait" : "breaksRule";
  return { kind: "note", signal, text: `Your rule in ${rule.note} applies: ${quote(rule)}.` };
}

/** The rules and the resolutions to cut back that a line goes against, those about a topic first. */
export function findObjections(
  line: Line,
  facts: Facts,
): { source: Source; isGeneral: boolean; finding: Finding }[] {
  const rules = rulesFor(line, facts)
    .filter((rule) => rule.stance !== "allow")
    .map((rule) => ({ source: rule, isGeneral: isGeneral(rule.topic), finding: findingOf(rule) }));
  const goals = facts.notes.goals
    .filter(
      ({ aim, topic }) => aim === "cut-back" && !isGeneral(topic) && touches(topic, line, facts.purchase),
    )
    .map((goal) => {
      const text = `This goes against your goal in ${goal.note}: ${quote(goal)}.`;
      return {
        source: goal,
        isGeneral: false,
        finding: { kind: "note", signal: "againstGoal", text } as const,
      };
    });
  return [...rules, ...goals].sort((a, b) => Number(a.isGeneral) - Number(b.isGeneral));
}
