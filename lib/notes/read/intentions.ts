import type { Goal, Rule } from "../types";
import { toGoal } from "./goals";
import { ALLOWS, AVOIDS, FINISHED, REPAYS, SAVES, STARTS_WITH_NO, STATES_A_GOAL } from "./intention-words";
import type { Passage, Sentence } from "./passages";
import { toRule } from "./rules";

/** "Saving for Japan; no other trips" is a goal and a rule. */
function clausesOf(sentence: Sentence): Sentence[] {
  const [first = "", ...rest] = sentence.text.split(/; | [-–—] |, so /);
  const second = rest.join(", ");
  if (![SAVES, REPAYS, STATES_A_GOAL].some((pattern) => pattern.test(first)) || !second || /\d/.test(second))
    return [sentence];
  const isRule = [AVOIDS, STARTS_WITH_NO, ALLOWS].some((pattern) => pattern.test(second));
  return isRule
    ? [
        { text: first, figures: sentence.figures },
        { text: second, figures: [] },
      ]
    : [sentence];
}

/** Goals and standing rules. `isLimit` tells the sentences that were already read as limits. */
export function readIntentions(
  passages: Passage[],
  isLimit: (text: string) => boolean,
): { goals: Goal[]; rules: Rule[] } {
  const goals: Goal[] = [];
  const rules = new Map<string, Rule>();
  for (const passage of passages) {
    const isGoalHeading =
      passage.note === "Goals.md" && passage.context.length > 0 && /\d/.test(passage.text);
    if ((passage.isHeading && !isGoalHeading) || FINISHED.test(passage.text)) continue;

    const open: Sentence[] = [];
    for (const sentence of passage.sentences.flatMap(clausesOf)) {
      const rule = toRule(passage, sentence);
      const setsLimit = sentence.figures.length > 0 && (isLimit(sentence.text) || isLimit(passage.text));
      if (rule && (!setsLimit || rule.over)) rules.set(rule.text, rule);
      else if (!setsLimit) open.push(sentence);
    }
    const isAmongGoals =
      passage.section === "goals" || (passage.note === "Goals.md" && passage.section !== "rules");
    const stated = isAmongGoals ? open : open.filter(({ text }) => STATES_A_GOAL.test(text));
    if (rules.has(passage.text) || stated.length === 0) continue;
    // A paragraph may hold several goals, while a bullet's second sentence adds to its first.
    const isSeveral =
      stated.filter(
        ({ text }) => SAVES.test(text) || REPAYS.test(text) || /\b(?:want|also|like to)\b/i.test(text),
      ).length > 1;
    goals.push(
      ...(isSeveral ? stated.map((sentence) => toGoal(passage, [sentence])) : [toGoal(passage, stated)]),
    );
  }
  return { goals, rules: [...rules.values()] };
}
