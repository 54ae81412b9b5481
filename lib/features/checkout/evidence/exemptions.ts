import type { Category } from "@/lib/catalog/categories";
import { FIXED_CATEGORIES } from "@/lib/catalog/rules/limit-scope";
import { isAbout, isGeneral } from "@/lib/catalog/rules/topic";
import type { Goal, Rule } from "@/lib/catalog/rules/types";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import { statusesFor } from "./budget";
import type { Facts, Line } from "./facts";
import type { Finding } from "./finding";
import { isSavedFor, serves } from "./goals";
import { findOwned } from "./past";
import { PRICE, sizeOf } from "./price-scale";
import { findObjections, namesProduct, rulesFor } from "./rules";

/** Above this, in rough dollars, a staple is a luxury or a misread title. Other needs cost what they cost. */
const DEAREST_ESSENTIAL: Partial<Record<Category, number>> = {
  groceries: 150,
  coffee: 80,
  household: 120,
  clothing: 80,
  electronics: 150,
  fitness: 120,
};

const SOLD_BY_MEASURE =
  /\d ?-?(?:(?:fl\.? ?)?oz|ounces?|lbs?|kg|ct|count|qt|gal(?:lons?)?|pods|rolls|refills)\b/i;
const STAPLE_CATEGORIES: Category[] = ["groceries", "household", "health", "coffee", "pets"];

/** Staples are often listed by brand alone. What is cheap and sold by weight or count gets used up. */
function asConsumable(line: Line, facts: Facts): Finding | null {
  const { name, product, amount } = line;
  const mayBeStaple =
    !product || (product.kind === product.family && STAPLE_CATEGORIES.includes(product.category));
  if (!mayBeStaple || !SOLD_BY_MEASURE.test(name) || sizeOf(amount) > PRICE.small) return null;
  if (hasPointedObjection(line, facts)) return null;
  return { type: "supply", signal: "essential", cost: amount };
}

const FOR_UPKEEP =
  /\b(?:replacement|refills?|spare|repair|cleaning|cleaner|descal\w+|lubricant|(?:shoe|boot|furniture) polish|insoles?|(?:shoe|boot) ?laces|safety|childproof\w*)\b/i;

/** Looking after what one has is the opposite of an impulse, whatever it is filed under. */
function asUpkeep(line: Line, facts: Facts): Finding | null {
  const { name, product, amount } = line;
  if (product?.category === "beauty" || !FOR_UPKEEP.test(name) || sizeOf(amount) > PRICE.small) return null;
  if (findObjections(line, facts).some(({ source }) => !product?.durable && namesProduct(source, line)))
    return null;
  return { type: "upkeep", signal: "essential", cost: amount };
}

function asEssential(line: Line, facts: Facts): Finding | null {
  const { product, amount } = line;
  if (!product?.essential) return null;
  const dearest = product.kind === "grocery order" ? undefined : DEAREST_ESSENTIAL[product.category];
  if (dearest && sizeOf(amount) > dearest) return null;
  if (findObjections(line, facts).some(({ source }) => namesProduct(source, line))) return null;
  return facts.purchase.lines.length > 1
    ? { type: "essentialsInCart", signal: "essential" }
    : { type: "essential", signal: "essential", cost: amount, product };
}

const hasPointedObjection = (line: Line, facts: Facts) =>
  findObjections(line, facts).some((objection) => objection.isPointed);

function asAllowed(line: Line, facts: Facts): Finding | null {
  const rule = rulesFor(line, facts).find(
    (rule) =>
      rule.stance === "allow" &&
      (!hasPointedObjection(line, facts) || (!isGeneral(rule.topic) && namesProduct(rule, line))),
  );
  return rule ? { type: "allowance", signal: "allowed", source: rule } : null;
}

/** A goal does not excuse any price: not one that is large and more than a whole limit. */
function isOutOfProportion(line: Line, facts: Facts): boolean {
  const { amount } = line;
  if (sizeOf(amount) < PRICE.large) return false;
  return statusesFor(line, facts).some(
    ({ limit }) => limit.amount.currency === amount.currency && amount.minor > limit.amount.minor,
  );
}

function asServingGoal(line: Line, facts: Facts): Finding | null {
  const goals = facts.notes.goals.filter((goal) => serves(goal, line));
  const savedFor = goals.find((goal) => isSavedFor(goal, line));
  const goal = savedFor ?? goals[0];
  if (!goal) return null;
  const isOutweighed =
    !savedFor &&
    (hasPointedObjection(line, facts) ||
      findOwned(line, facts)?.signal === "alreadyOwned" ||
      isOutOfProportion(line, facts));
  return { type: "forGoal", signal: isOutweighed ? "context" : "servesGoal", source: goal };
}

/** The reasons to let a line pass. One with the signal "context" is true, but not enough. */
export function findExemptions(line: Line, facts: Facts): Finding[] {
  return [
    asAllowed(line, facts),
    asServingGoal(line, facts),
    asEssential(line, facts) ?? asConsumable(line, facts) ?? asUpkeep(line, facts),
  ].filter((finding) => finding !== null);
}

/** Needs that cannot be slept on: medicine, food, rent and bills. A dear ticket or a set of tyres can. */
const CANNOT_WAIT: CategoryKey[] = [
  ...FIXED_CATEGORIES,
  "groceries",
  "health",
  "fees",
  "cash",
  "kids",
  "pets",
];

const canWait = ({ product }: Line) => !product?.essential || !CANNOT_WAIT.includes(product.category);

/** Whether a line adds to the total that a rule on price is held against. What is only taken for a staple does not. */
export const countsTowardTotal = (exemptions: Finding[], line: Line): boolean =>
  canWait(line) &&
  exemptions.every(
    ({ signal }) => signal !== "allowed" && (signal !== "essential" || line.product?.essential),
  );

function namesShop(
  { topic }: Rule | Goal,
  { ownCategory }: Line,
  { purchase: { host, shop = "" } }: Facts,
): boolean {
  return isAbout(topic, { name: "", category: ownCategory ?? null, kind: null, merchant: `${shop} ${host}` });
}

/**
 * Our own reasons to let a line pass give way to the user's rules: a goal to any, and an everyday need to one that
 * names its price or its shop. Only an allowance of theirs outweighs a rule.
 */
export function findRulesDespite(exemptions: Finding[], line: Line, facts: Facts): Finding[] {
  const has = (signal: Finding["signal"]) => exemptions.some((exemption) => exemption.signal === signal);
  if (has("allowed")) return [];
  const holds = (rule: Rule | Goal) =>
    !has("essential") ||
    (canWait(line) && "over" in rule && rule.over !== null) ||
    (line.product?.category !== "health" && namesShop(rule, line, facts));
  return findObjections(line, facts)
    .filter(
      ({ finding: { signal }, source }) =>
        (signal === "breaksRule" || signal === "needsWait") && holds(source),
    )
    .map(({ finding }) => finding);
}
