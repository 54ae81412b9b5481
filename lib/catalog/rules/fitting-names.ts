// Which names make sense in which plain form.
import { fold } from "@/lib/base/text";
import { anyOf, exactly, groupsOf, phrases } from "@/lib/base/word-list";
import { brandNamed } from "@/lib/catalog/merchants/known";
import { GOAL_KEYWORDS, PLACES } from "./goal-keywords";
import { FIXED_CATEGORIES } from "./limit-scope";
import type { Reading } from "./reading";
import type { Subject } from "./subject";
import { CUE_NAMES } from "./subject-words";
import { CUES, type Cue } from "./types";

const isIn = (subject: Subject | null, categories: string[]) =>
  subject?.topic.categories?.some((category) => categories.includes(category));

/** "No more bills" and "no more pills" are hopes. */
export function canBeGivenUp(subject: Subject | null): boolean {
  const isNeed = subject?.product?.essential && ["health", "kids", "pets"].includes(subject.product.category);
  return !isNeed && !isIn(subject, [...FIXED_CATEGORIES, "health", "fees", "cash"]);
}

/** "No new car" is not about taxis, nor "no new house" about towels. */
export function canBeBought(subject: Subject | null, name: string): boolean {
  const hasThings = isIn(subject, ["kids", "pets", "transport", ...(subject?.product ? [] : ["home"])]);
  return subject !== null && canBeGivenUp(subject) && !(hasThings && /^(?:(?:an?|the|my) )?\S+$/i.test(name));
}

/** To cut back on one lasting thing, as on TV, is to use it less. */
export const canBeBoughtLess = (subject: Subject | null, name: string): boolean =>
  subject !== null && canBeGivenUp(subject) && (!subject.product?.durable || /s$/i.test(name));

/** "No kids", "no cooking" and "no school on Fridays" are not about buying. */
const NOT_GOODS = ["kids", "pets", "home", "household", "education", "fitness", "transport", "groceries"];
const ACTIVITY =
  exactly(`*(?<!cloth|gambl|bett|din|shopp)ing, * *(?<!shopp)ing, music, kitchen, dates?, social, hair, food
  meals, lunch, dinner, gas, birthdays?, christmas, garden, yoga`);

/** With no word for buying, the name itself must speak of purchases: "no soda" does, but "no TV" does not. */
export function isPlainlyBought(subject: Subject | null, name: string, when: Partial<Reading>) {
  const { hours, weekdays, months, lastDay } = when;
  if (subject?.is === "shop") return !(hours || weekdays) || brandNamed(name)?.category !== "subscriptions";
  if (!subject || !canBeGivenUp(subject) || ACTIVITY.test(fold(name))) return false;
  // At a time, it is mostly about using a thing: "no coffee after 2 pm", "no jeans on weekdays".
  const paidForThen = ["dining", "shopping", ...(hours ? [] : ["coffee", "alcohol", "gambling"])];
  if (hours || weekdays)
    return isIn(subject, paidForThen) || paidForThen.includes(subject.product?.category ?? "");
  if (subject.is === "category") return !isIn(subject, NOT_GOODS);
  // "No classes in August" is a timetable.
  if ((months || lastDay) && ["education", "fitness"].includes(subject.product?.category ?? "")) return false;
  // "No more batteries" may mean that they have run out.
  return !subject.product?.essential && (/s$|gear$/i.test(name) || !subject.product?.durable);
}

const CUE_PATTERNS = CUES.map((cue) => ({ cue, pattern: exactly(CUE_NAMES[cue]) }));
export const cuesNamed = (name: string): Cue[] =>
  CUE_PATTERNS.flatMap(({ cue, pattern }) => (pattern.test(fold(name)) ? cue : []));

const MAKES_A_CLAUSE =
  phrases(`i, we, you, he, she, it, they, is, are, was, were, be, am, has, have, had, not, no, never, but
  if, when, unless, because, so, maybe, without, than, only, just, would, should, could, will, *n't, dont, cant, wont
  cancel*, stop*, quit*, less, fewer, avoid*, instead, done, saved, say, resist`);

/** A few words that name something, and say nothing about it. */
export const isName = (text: string) =>
  /^(?:[Ⓐ-Ⓩ]|[\p{L}\d][\p{L}\p{M}\d'&.-]*(?: [\p{L}\p{M}\d'&.-]+){0,7})$/u.test(text) &&
  !MAKES_A_CLAUSE.test(fold(text));
/** One word, or up to three with capitals: "Monzo", "Corner Hardware". */
export const isProperName = (text: string) =>
  isName(text) && /^(?:[^ \d]+|(?:\p{Lu}\S+(?: |$)){2,3})$/u.test(text);

const PURSUIT = anyOf([...GOAL_KEYWORDS.map((each) => each.words), PLACES].flatMap(groupsOf).join());
const PURSUITS = new RegExp(
  `^(?:(?:an?|my|the|to|for|half|more|(?:learn|train)(?:ing)?|${PURSUIT})(?: |$)){1,8}$`,
);

export const isPursuit = (text: string): boolean => PURSUITS.test(fold(text));
