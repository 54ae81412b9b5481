import { mentionedProducts } from "@/lib/catalog/products/classify";
import { isAccessory } from "@/lib/catalog/products/terms";
import { withinDays } from "@/lib/catalog/rules/days";
import { withinHours } from "@/lib/catalog/rules/hours";
import { isGeneral } from "@/lib/catalog/rules/topic";
import type { Goal, Rule } from "@/lib/catalog/rules/types";
import { type Closeness, closenessOf } from "./closeness";
import type { Facts, Line, Purchase } from "./facts";
import type { Finding } from "./finding";
import { isAbove, PRICE, sizeOf } from "./price-scale";
import { touches } from "./things";

function holdsAtPrice({ over, under }: Rule, { amount }: Line): boolean {
  return (
    (!over || isAbove(amount, over)) &&
    (!under || (under.currency === amount.currency && amount.minor <= under.minor))
  );
}

const holdsAtHour = ({ hours }: Rule, { hour }: Purchase) =>
  !hours || (hour !== null && withinHours(hours, hour));

/** Words that leave the judging to the writer: "tech I don't need" is not all tech. */
const QUALIFIED =
  /\b(?:impuls\w+|splurg\w+|dumb|stupid|silly|unnecessary|unplanned|needless|random|mindless\w*|frivolous|pointless|useless|junk|single-use|more than (?:once|twice)|on a whim|just because|(?<=\w )(?:i|we) (?:don'?t|do not|won'?t|never|only|rarely) (?:really )?(?:need|use|wear)(?! (?:another|any|more|an?|new|to)\b)|that (?:are|is) (?:just|only))\b/i;

/** A ban that names no product holds for everything only when it says so. */
const FREEZES_SPENDING =
  /\b(?:(?:no|low)[- ](?:buy|spend)|no (?:online |more )?(?:shopping|spending|purchases)|nothing|anything(?! (?:i|we|just|on impulse))|freeze|ban|(?:non-?)?essentials?|necessities)\b/i;

/** "No impulse buys" is a resolution: nothing here can tell that it was broken. */
function isLeftToJudgement({ stance, text, topic, hours, days, over }: Rule): boolean {
  if (stance !== "avoid" || hours || over) return false;
  if (!isGeneral(topic)) return QUALIFIED.test(text);
  const hasItsDays = days.weekdays !== null || days.months !== null;
  return !FREEZES_SPENDING.test(text) && (QUALIFIED.test(text) || !hasItsDays);
}

const ABOUT_BIG_PURCHASES = /\b(?:big|bigger|large|larger|major|expensive|pricey|significant)\b/i;

/** "Sleep on it before buying" names no price, and is not meant for small change. */
function leastPriceOf(rule: Rule): number {
  const { text, hours } = rule;
  if (ABOUT_BIG_PURCHASES.test(text) || isLeftToJudgement(rule)) return PRICE.sizeable;
  return hours ? PRICE.trivial : PRICE.small;
}

function applies(rule: Rule, line: Line, { purchase }: Facts): boolean {
  if (!holdsAtPrice(rule, line) || !holdsAtHour(rule, purchase)) return false;
  if (!withinDays(rule.days, purchase.day) || touches(rule.except, line, purchase)) return false;
  if (!isGeneral(rule.topic)) return touches(rule.topic, line, purchase);
  if (rule.over || rule.under) return true;
  return rule.stance !== "allow" && sizeOf(line.amount) >= leastPriceOf(rule);
}

/** Whether the user wrote of this very kind of thing, and not only of its category or of shopping at large. */
export function namesProduct({ text, topic }: Rule | Goal, { product }: Line): boolean {
  return [...topic.kinds, ...mentionedProducts(text).map(({ kind }) => kind)].some(
    (kind) => kind === product?.kind,
  );
}

export const rulesFor = (line: Line, facts: Facts): Rule[] =>
  facts.notes.rules.filter((rule) => applies(rule, line, facts));

function findingOf(rule: Rule): Finding {
  const ban = isLeftToJudgement(rule) ? "againstGoal" : "breaksRule";
  const signal = rule.stance === "wait" ? "needsWait" : ban;
  return { type: "rule", signal, source: rule };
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
  const isQualified = QUALIFIED.test(source.text);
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
