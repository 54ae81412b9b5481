import type { Category } from "@/lib/catalog/categories";
import { isGeneral, joinTopics, NO_TOPIC } from "@/lib/catalog/rules/topic";
import type { Rule, Topic } from "@/lib/catalog/rules/types";
import { clauseOf, type Figure } from "./figures";
import { findDays, keepsToSomeDays } from "./find-days";
import { findHours } from "./find-hours";
import { findSubject, findTopic, phrasesOf, splitException } from "./find-topic";
import {
  ABOUT_ANYTHING,
  ABOUT_BUYING,
  ALLOWED_SECTION,
  ALLOWS,
  AVOIDS,
  BUT_ALLOWED,
  CUTS_BACK,
  DESCRIBES_A_HABIT,
  DRY_MONTH,
  FORBIDDEN_SECTION,
  IS_A_CEILING,
  LEAVES_USED_FREE,
  NAMES_ITS_OBJECT,
  OBJECT_OF_BUYING,
  OWNS_A_GOOD_ONE,
  SAVES,
  STARTS_WITH_NO,
  WAITS,
} from "./intention-words";
import { labelOf, topicOfName } from "./label";
import type { Passage, Sentence } from "./passages";
import { findPeriod } from "./periods";
import { roleOf } from "./roles";
import { isSameFor } from "./same-for";
import { SECOND_HAND } from "./topic-words";

const SUBJECT_OF_SENTENCE = /^(.{1,80}?) (?:is|are) /;
const BELONGS_TO_SOMEONE =
  /\b(?:kid|children|baby|son|daughter|cat|dog|pet)(?:'s|s'|s? ha(?:s|ve)) |\bfor (?:the|my|our) (?:kid|children|baby|son|daughter|cat|dog|pet)/i;
/** Leave given beside a ban is the ban's exception: "no takeout on weekdays, weekends are fine". */
const FORBIDS_TOO =
  /\b(?:no (?:more|new)|but|unless)\b|^(?:no|cut|fewer|less|stop|avoid|(?:don'?t|do not|never) buy) (?!limit|cap|budget|guilt|question|need)[^,;]{1,80}[,;]/i;
const LISTS_SHOPS = /\((?:like |e\.g\.,? )?[A-Z][^(),]*(?:,| and | or )[^()]*\)/;
/** "No more candles, the shelf is full" is no ban on shelves. */
const REASON = /(?:, (?:the|my|our) [\w ]{1,24} (?:is|are)| because) .*/i;
const NAMES_A_SHOP = /\b(?:from|at|on) [A-Z]/;
const PRONOUN = /^(?:it|that|this|they|these|those)$/i;
/** "A new laptop can wait" is a ban, and no waiting period. */
const CAN_WAIT = /\bcan(?:'t)? wait\b/i;
const SPEAKS_OF_HOURS = /\b(?:after|between|past|before|at night|late)\b/i;
const ENDS_IN_OVER = /\b(?:over|above|more than) $/i;
const USED_THINGS = { words: phrasesOf(SECOND_HAND.words), shops: phrasesOf(SECOND_HAND.shops) };

const RESTRICTS =
  /\b(?:only|no|not|never|\w+n't|until|unless|before|first|max\w*|most|limit\w*|once|twice|one|per|must|enough|instead|wait)\b/i;
const WORDS_IN_A_BARE_NAME = 3;

/** Among rules, a product's bare name is a ban. A whole sentence must say so: "I buy my coffee in bulk" does not. */
function restrictsAProduct(text: string): boolean {
  const isBareList = text
    .split(/,| and | or |\(/)
    .every((name) => name.trim().split(" ").length <= WORDS_IN_A_BARE_NAME);
  return (isBareList || RESTRICTS.test(text)) && !isGeneral(findTopic(text));
}

function stanceOf(text: string, passage: Passage, threshold: Figure | undefined): Rule["stance"] | null {
  if (passage.note === "Behavior.md" && DESCRIBES_A_HABIT.test(text)) return null;
  const heading = passage.context[0] ?? "";
  const forbids =
    AVOIDS.test(text) ||
    STARTS_WITH_NO.test(text) ||
    DRY_MONTH.test(text) ||
    (passage.note !== "Behavior.md" && keepsToSomeDays(text));
  if (OWNS_A_GOOD_ONE.test(text)) return "avoid";
  if (ALLOWS.test(text) && !FORBIDS_TOO.test(text)) return "allow";
  if (WAITS.test(text) && !CAN_WAIT.test(text)) return "wait";
  if (forbids || threshold || FORBIDDEN_SECTION.test(heading)) return "avoid";
  if (passage.section === "rules" && ALLOWED_SECTION.test(heading)) return "allow";
  if (SAVES.test(text)) return null;
  if (passage.section === "rules") return CUTS_BACK.test(text) || restrictsAProduct(text) ? "avoid" : null;
  return CUTS_BACK.test(text) && passage.note !== "Goals.md" ? "avoid" : null;
}

/** In "The kids have too many toys; birthdays only", the rule is about toys. */
function subjectOfRule(text: string): Topic {
  const stating = text
    .replace(REASON, "")
    .split(";")
    .filter((clause) => [AVOIDS, STARTS_WITH_NO, WAITS, ALLOWS].some((pattern) => pattern.test(clause)));
  const topic = [stating.join(";"), text].map(findSubject).find((found) => !isGeneral(found)) ?? NO_TOPIC;
  const isNarrowed = topic.kinds.length > 0 || (topic.categories.length > 1 && BELONGS_TO_SOMEONE.test(text));
  const isForSomeone = (category: Category) => isNarrowed && (category === "kids" || category === "pets");
  // "Fast fashion (Shein, Temu)" is about those shops, not about all clothes.
  if (LISTS_SHOPS.test(text) && topic.words.length > 1) return { ...NO_TOPIC, words: topic.words };
  const namesAShop = !ABOUT_ANYTHING.test(text) || NAMES_A_SHOP.test(text);
  return {
    ...topic,
    categories: topic.categories.filter((category) => !isForSomeone(category)),
    words: namesAShop ? topic.words : [],
  };
}

/** What the vocabulary lacks is looked for by the user's own name for it. */
function unknownSubjectOf(text: string, stance: Rule["stance"]): Topic {
  if (DRY_MONTH.test(text)) return findTopic("alcohol");
  const subject = stance === "allow" ? SUBJECT_OF_SENTENCE.exec(text)?.[1] : undefined;
  if (subject && !PRONOUN.test(subject)) return topicOfName(subject);
  return topicOfName(labelOf({ before: text.replace(AVOIDS, "").replace(ALLOWS, ""), after: "" }).name);
}

/** "I own three guitars. No more." needs the sentence beside it, but not the rest of a long paragraph. */
function withItsContext(text: string, passage: Passage): string {
  const sentences = passage.sentences.map((sentence) => sentence.text).filter((each) => !isSameFor(each));
  if (passage.sentences.length <= 2) return passage.text;
  const start = Math.max(0, sentences.findIndex((sentence) => sentence.includes(text)) - 1);
  return sentences.slice(start, start + 2).join(". ");
}

/** What a rule is about, and what it leaves out. Null when it names nothing that could be looked for. */
function scopeOf(words: string, stance: Rule["stance"], passage: Passage, standsAlone: boolean) {
  const { rest, exception } = splitException(words.replace(BUT_ALLOWED, " except $1"));
  const leavesUsedFree = stance !== "allow" && LEAVES_USED_FREE.test(words);
  const except = joinTopics([findSubject(exception), leavesUsedFree ? USED_THINGS : {}]);
  const known = subjectOfRule(rest);
  if (standsAlone || !isGeneral(known)) return { topic: known, except };
  if (ABOUT_BUYING.test(words))
    return { topic: topicOfName(OBJECT_OF_BUYING.exec(rest.trim())?.[1] ?? ""), except };

  const topic = unknownSubjectOf(rest, stance);
  const isWhereRulesGo = passage.note === "Goals.md" || passage.section === "rules";
  return stance !== "wait" && isWhereRulesGo && !isGeneral(topic) ? { topic, except } : null;
}

export function toRule(passage: Passage, { text, figures }: Sentence): Rule | null {
  if (passage.note === "State.md" && !ABOUT_BUYING.test(text)) return null;
  const over = figures.find((figure) => ENDS_IN_OVER.test(figure.before));
  const threshold =
    figures.find((figure) => roleOf(figure) === "threshold") ?? (WAITS.test(text) ? over : undefined);
  const stance = stanceOf(text, passage, threshold);
  // "Never more than $200 a month on clothes" is a limit.
  if (!stance || (over && !threshold && findPeriod(clauseOf(over)))) return null;

  const price = threshold ?? over;
  const hours = SPEAKS_OF_HOURS.test(text) ? findHours(text) : null;
  const standsAlone = price !== undefined || hours !== null || !isGeneral(findSubject(text));
  const words = standsAlone || NAMES_ITS_OBJECT.test(text) ? text : withItsContext(text, passage);
  const scope = scopeOf(words, stance, passage, standsAlone);
  if (!scope) return null;

  const isCeiling = stance === "allow" && price !== undefined && IS_A_CEILING.test(clauseOf(price));
  return {
    note: passage.note,
    text: words,
    stance,
    ...scope,
    over: isCeiling ? null : (price?.money ?? null),
    under: isCeiling ? price.money : null,
    hours,
    days: findDays(text, stance !== "allow"),
  };
}
