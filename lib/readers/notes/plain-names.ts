// What may stand in the slots of a plain form. Each function gives null unless it knows every word.

import { fold } from "@/lib/base/text";
import { anyOf, exactly, groupsOf, phrases } from "@/lib/base/word-list";
import { brandNamed } from "@/lib/catalog/merchants/known";
import { GOAL_KEYWORDS, PLACES } from "@/lib/catalog/rules/goal-keywords";
import { FIXED_CATEGORIES } from "@/lib/catalog/rules/limit-scope";
import { namesNeeds, type Subject, splitNames, subjectNamed } from "@/lib/catalog/rules/subject";
import { CUE_NAMES } from "@/lib/catalog/rules/subject-words";
import { CUES } from "@/lib/catalog/rules/types";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import { type Fields, type Marked, QUOTED } from "./clauses";

const IN_QUOTES = new RegExp(`^${QUOTED}$`);

export const isQuoted = (name: string): boolean => IN_QUOTES.test(name);

/** A list of things, shops and categories. Any other name must be in quotes. */
export function subjectsIn(list: string, { unmark }: Marked, fits = (_: Subject, __: string) => true) {
  const names = splitNames(list);
  const isKnown = (name: string) => {
    const subject = subjectNamed(name);
    return isQuoted(name) || (subject !== null && fits(subject, name));
  };
  return names.length > 0 && names.every(isKnown) ? names.map(unmark) : null;
}

export function exceptionsIn(list: string, marked: Marked): string[] | null {
  const names = splitNames(list);
  return names.every((name) => namesNeeds(name) || subjectsIn(name, marked))
    ? names.map(marked.unmark)
    : null;
}

/** "No more bills" and "no more pills" are hopes. */
const NOT_A_CHOICE: CategoryKey[] = [...FIXED_CATEGORIES, "health", "fees", "cash"];
/** "No kids" and "no school on Fridays" are not about buying. */
const NOT_GOODS: CategoryKey[] = [
  "kids",
  "pets",
  "home",
  "household",
  "education",
  "fitness",
  "transport",
  "groceries",
];
const ACTIVITY =
  /(?<!cloth|gambl|bett|din|shopp)ing$|^(?:music|kitchen|dates?|social|hair|food|meals|birthdays?|christmas)$/i;

export function canBeGivenUp(subject: Subject | null): boolean {
  const { topic: { categories = [] } = {}, product } = subject ?? {};
  const isNeed = product?.essential && ["health", "kids", "pets"].includes(product.category);
  return !isNeed && !categories.some((category) => NOT_A_CHOICE.includes(category));
}

/** With no word for buying, the name itself must speak of purchases: "no shoes" does, but "no TV" does not. */
export function isPlainlyBought(subject: Subject, name: string): boolean {
  const { is, topic, product } = subject;
  if (!canBeGivenUp(subject) || ACTIVITY.test(name)) return is === "shop";
  if (is === "category")
    return !topic.categories?.some((category) => NOT_GOODS.includes(category)) && !/^gas$/i.test(name);
  // "No more batteries" may mean that they have run out.
  if (product?.essential) return false;
  return (
    is === "shop" ||
    /s$|gear$/i.test(name) ||
    !(product?.durable || NOT_GOODS.includes(product?.category ?? "other"))
  );
}

/** At a time, a bare "no" is mostly about using a thing: "no coffee after 2 pm", "no jeans on weekdays". */
export function isBoughtThen(
  { is, topic: { categories = [] } }: Subject,
  name: string,
  { hours, weekdays }: Fields,
): boolean {
  if (!hours && !weekdays) return true;
  const paidForThen: CategoryKey[] = hours
    ? ["dining", "shopping"]
    : ["dining", "shopping", "coffee", "alcohol", "gambling"];
  return is === "shop"
    ? brandNamed(name)?.category !== "subscriptions"
    : categories.some((id) => paidForThen.includes(id));
}

const MAKES_A_CLAUSE =
  phrases(`i, we, you, he, she, it, they, is, are, was, were, be, am, has, have, had, not, no, never, but
  if, when, unless, because, so, maybe, without, than, only, just, would, should, could, will, *n't, dont, cant, wont
  cancel*, stop*, quit*, less, fewer, avoid*, instead, done, saved, say, resist`);
const WORDS_ALONE = /^[\p{L}\d][\p{L}\p{M}\d'&.-]*(?: [\p{L}\p{M}\d'&.-]+){0,7}$/u;

/** A few words that name something, and say nothing about it. */
export function nameIn(text: string, { unmark }: Marked): string | null {
  return isQuoted(text) || (WORDS_ALONE.test(text) && !MAKES_A_CLAUSE.test(fold(text))) ? unmark(text) : null;
}

/** One word, or up to three with capitals: "Monzo", "Corner Hardware". */
export const isProperName = (text: string): boolean =>
  isQuoted(text) ||
  (/^\p{L}[\p{L}'.-]+$|^\p{Lu}[\p{L}'.-]+(?: \p{Lu}[\p{L}'.-]+){1,2}$/u.test(text) &&
    !MAKES_A_CLAUSE.test(fold(text)));

const PURSUIT = anyOf(
  [...new Set([...GOAL_KEYWORDS.map(({ words }) => words), PLACES].flatMap(groupsOf).flat())].join(),
);
const ONLY_PURSUITS = new RegExp(
  `^(?:(?:a|an|my|the|to|for|half|more|learn|learning|train|training|${PURSUIT})(?: |$)){1,8}$`,
);

export const isPursuit = (text: string): boolean => ONLY_PURSUITS.test(fold(text));

const CUE_PATTERNS = CUES.map((cue) => ({ cue, pattern: exactly(CUE_NAMES[cue]) }));

/** A list of moods, offers and things. */
export function temptationsIn(list: string, marked: Marked): Fields | null {
  const cueOf = (name: string) => CUE_PATTERNS.find(({ pattern }) => pattern.test(fold(name)))?.cue;
  const names = splitNames(list);
  const things = names.filter((name) => !cueOf(name));
  const subject = things.length > 0 ? subjectsIn(things.join(", "), marked) : [];
  return subject && { subject, cues: [...new Set(names.flatMap((name) => cueOf(name) ?? []))] };
}
