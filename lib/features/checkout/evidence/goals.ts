import { hasPhrase } from "@/lib/base/text";
import { groupsOf, listOf } from "@/lib/base/word-list";
import type { Category } from "@/lib/catalog/categories";
import { mentionedProducts } from "@/lib/catalog/products/classify";
import { stemsOf } from "@/lib/catalog/products/words";
import { GOAL_KEYWORDS, PLACES } from "@/lib/catalog/rules/goal-keywords";
import type { Goal } from "@/lib/catalog/rules/types";
import type { Line } from "./facts";
import { keyWordsOf, sharedWords } from "./key-words";
import { PRICE, sizeOf } from "./price-scale";

/** Bought for their subject: a book on Japan serves a trip there, a Japanese whisky does not. */
const BOUGHT_FOR_SUBJECT: Category[] = ["books", "education", "travel", "subscriptions"];
const NEVER_A_MEANS: Category[] = ["gambling", "alcohol", "dining"];

/** A goal that merely mentions a thing may be a regret about it. */
const WANTS_ONE = /\b(?:buy|get|replace|upgrade|need|find|learn|start|take up|set up)\b/i;

const phrasesOf = (list = "") => listOf(list).map(stemsOf);

const goalKeywords = GOAL_KEYWORDS.map(({ words, helps, marks }) => ({
  words: phrasesOf(words),
  helps: new Set(listOf(helps)),
  marks: phrasesOf(marks),
}));

const places = groupsOf(PLACES).map((names) => names.flatMap(stemsOf));

function subjectsOf(goal: Goal): Set<string> {
  const words = keyWordsOf(goal.purpose);
  return new Set([...words, ...places.filter((names) => names.some((name) => words.has(name))).flat()]);
}

const isModest = (line: Line) => sizeOf(line.amount) < PRICE.sizeable;

function sharesSubject(goal: Goal, line: Line): boolean {
  const { product } = line;
  // Titles of books and courses are about anything, so a cheap one may well have been misread.
  const mayBeForSubject =
    (product && BOUGHT_FOR_SUBJECT.includes(product.category)) ||
    (isModest(line) && (!product || goal.aim === "pursue"));
  return mayBeForSubject && sharedWords(subjectsOf(goal), keyWordsOf(line.name)) > 0;
}

function hasGoalKeyword(goal: Goal, line: Line): boolean {
  const [goalWords, titleWords] = [stemsOf(goal.purpose), stemsOf(line.name)];
  const { kind = "", family = "" } = line.product ?? {};
  return goalKeywords
    .filter(({ words }) => words.some((phrase) => hasPhrase(goalWords, phrase)))
    .some(
      ({ helps, marks }) =>
        helps.has(kind) ||
        helps.has(family) ||
        (isModest(line) && marks.some((phrase) => hasPhrase(titleWords, phrase))),
    );
}

function namesKind(goal: Goal, { product }: Line): boolean {
  return product !== null && mentionedProducts(goal.purpose).some(({ kind }) => kind === product.kind);
}

/** The money was put aside for this very thing, so no monthly limit is meant to hold it. */
export function isSavedFor(goal: Goal, line: Line): boolean {
  const pot = goal.saved ?? goal.target;
  if (pot?.currency !== line.amount.currency) return false;
  const isTheThing = line.product?.family === "travel" ? sharesSubject(goal, line) : namesKind(goal, line);
  return isTheThing && line.amount.minor <= pot.minor;
}

export function serves(goal: Goal, line: Line): boolean {
  if (goal.aim === "cut-back" || goal.aim === "repay") return false;
  if (line.product && NEVER_A_MEANS.includes(line.product.category)) return false;
  return (
    isSavedFor(goal, line) ||
    sharesSubject(goal, line) ||
    hasGoalKeyword(goal, line) ||
    (WANTS_ONE.test(goal.purpose) && !goal.target && namesKind(goal, line))
  );
}
