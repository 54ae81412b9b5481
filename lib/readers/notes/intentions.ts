import { isGeneral } from "@/lib/catalog/rules/topic";
import type { Goal, Rule } from "@/lib/catalog/rules/types";
import { figuresOf } from "./figures";
import { findSubject, findTopic } from "./find-topic";
import { toGoals } from "./goals";
import {
  ALLOWS,
  AVOIDS,
  CUTS_BACK,
  FINISHED,
  REPAYS,
  SAVES,
  STARTS_WITH_NO,
  STATES_A_GOAL,
} from "./intention-words";
import type { Passage, Sentence } from "./passages";
import { toRule } from "./rules";
import { isSameFor, withSameFor } from "./same-for";

const CLAUSE_BREAK = /; | [-–—] |, so /;
const NEXT_IN_A_LIST =
  /(?:, (?:and )?| and )(?:to |also )?(?=(?:sav(?:e|ing)|pay(?:ing)? (?:off|down)|learn(?:ing)?|run(?:ning)? a|build(?:ing)?|read more|start(?:ing)?|cut(?:ting)?|stop(?:ping)?|train(?:ing)? for|get(?:ting)? (?:fit|better|out)|spend(?:ing)? less|clear(?:ing)?) )/i;
const ADDS_TO_A_GOAL =
  /^(?:[^a-z]|(?:it|that|this|so far|saved|target|deadline|by|currently|already|i've|i have)\b)/i;
const CURRENCY_SIGN = /[$€£]/;
const WISHES = /\b(?:want|also|like to|learn\w*)\b/i;

const matchesAny = (text: string, patterns: RegExp[]) => patterns.some((pattern) => pattern.test(text));

/** "Saving for Japan; no other trips" is a goal and a rule, and "save up, and learn Spanish" is two goals. */
function clausesOf(sentence: Sentence): Sentence[] {
  const [first = "", ...rest] = sentence.text.split(CLAUSE_BREAK);
  const second = rest.join(", ");
  const isGoalThenRule =
    matchesAny(first, [SAVES, REPAYS, STATES_A_GOAL]) && matchesAny(second, [AVOIDS, STARTS_WITH_NO, ALLOWS]);
  const clauses = isGoalThenRule ? [first, second] : sentence.text.split(NEXT_IN_A_LIST);
  if (clauses.length === 1) return [sentence];

  const currency = sentence.figures[0]?.money.currency;
  return clauses.map((text) => ({ text, figures: currency ? figuresOf(text, currency) : [] }));
}

/** A paragraph may hold several goals, while "$1,200 so far" adds to the one before it. */
function groupByGoal(sentences: Sentence[]): Sentence[][] {
  const groups: Sentence[][] = [];
  for (const sentence of sentences) {
    const { text } = sentence;
    const standsAlone = matchesAny(text, [SAVES, REPAYS, WISHES]) || !isGeneral(findSubject(text));
    const current = groups.at(-1);
    const addsToIt = ADDS_TO_A_GOAL.test(text) && !CUTS_BACK.test(text);
    if (current && (addsToIt || !standsAlone)) current.push(sentence);
    else groups.push([sentence]);
  }
  return groups;
}

function readPassage(passage: Passage, limitTexts: Set<string>): { goals: Goal[]; rules: Rule[] } {
  const rules: Rule[] = [];
  const open: Sentence[] = [];
  for (const sentence of passage.sentences.filter(({ text }) => !isSameFor(text))) {
    const setsLimit =
      sentence.figures.length > 0 && (limitTexts.has(sentence.text) || limitTexts.has(passage.text));
    for (const clause of setsLimit ? [sentence] : clausesOf(sentence)) {
      const rule = toRule(passage, clause);
      if (rule && (!setsLimit || rule.over)) rules.push(rule);
      else if (!setsLimit) open.push(clause);
    }
  }
  if (rules.some(({ text }) => text === passage.text)) return { goals: [], rules };

  const isAmongGoals =
    passage.section === "goals" || (passage.note === "Goals.md" && passage.section !== "rules");
  const stated = isAmongGoals
    ? open
    : open.filter(
        ({ text }) =>
          STATES_A_GOAL.test(text) || (passage.note === "Goals.md" && matchesAny(text, [SAVES, REPAYS])),
      );
  return { goals: groupByGoal(stated).flatMap((sentences) => toGoals(passage, sentences)), rules };
}

/** A heading only groups what follows, unless it is a goal with its amount, "## Japan, $3,000", or a ban: "NO YARN". */
function saysSomething({ isHeading, note, context, text }: Passage): boolean {
  const isGoalHeading = note === "Goals.md" && context.length > 0 && CURRENCY_SIGN.test(text);
  const isBan = STARTS_WITH_NO.test(text) && !isGeneral(findTopic(text));
  return (!isHeading || isGoalHeading || isBan) && !FINISHED.test(text);
}

/** Goals and standing rules, from the lines that were not read as limits. */
export function readIntentions(
  passages: Passage[],
  limitTexts: Set<string>,
): { goals: Goal[]; rules: Rule[] } {
  const read = passages.filter(saysSomething).map((passage) => readPassage(passage, limitTexts));
  const rulesByText = new Map(read.flatMap(({ rules }) => rules).map((rule) => [rule.text, rule]));
  const goals = read.flatMap(({ goals }) => goals);
  return { goals: withSameFor(goals, passages), rules: withSameFor([...rulesByText.values()], passages) };
}
