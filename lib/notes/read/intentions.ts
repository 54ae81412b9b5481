import { isGeneral } from "../topic";
import type { Goal, Rule } from "../types";
import { clauseOf, type Figure } from "./figures";
import { findHours } from "./find-hours";
import { findSubject, splitException } from "./find-topic";
import { labelOf, topicOfName } from "./label";
import type { Passage, Sentence } from "./passages";
import { findPeriod } from "./periods";
import { roleOf } from "./roles";

const anyOf = (...patterns: string[]) => new RegExp(`\\b(?:${patterns.join("|")})\\b`, "i");

const BUYING =
  "(?:buy|order|reorder|purchas|spend|shop|get|need|upgrad|replac|add|gambl|bet|drink|smok|vap|touch)\\w*";

const ALLOWS = anyOf(
  "(?:always|totally|perfectly) (?:fine|ok|okay|allowed|approved|worth it|welcome|a yes|justified|good)",
  "(?:is|are) (?:fine|ok|okay|allowed|approved|exempt|essential|non-negotiable|a need|never a problem)$",
  "no (?:limit|cap|budget|guilt|questions)|unlimited|guilt[- ]free|(?:don't|doesn't|do not) count",
  "(?:never|don't|do not) (?:need to )?(?:feel (?:bad|guilty)|nag|question|flag|warn|ask|stop me|bother|skimp|second-guess)",
  "(?:can|may) always|happy to (?:spend|pay)|whatever (?:it|she|he|they) (?:needs?|takes|costs)",
);
const WAITS = anyOf(
  "wait(?:s|ing)?|sleep on|think (?:it over|about it|twice)|cool(?:ing)?[- ](?:off|down)|\\d+[- ](?:hour|day) rule",
  "(?:talk|check|discuss\\w*|chat|agree) (?:it |first |over )*(?:with|to)|ask (?:my|\\w+ (?:first|before))|run it (?:by|past)",
  "sits? (?:in|on)|goes on (?:a|the|my) (?:wish ?)?list|needs? (?:a day|a week|approval|\\d+ (?:hours|days))",
);
const AVOIDS = anyOf(
  `(?:don't|do not|never|not|won't|shouldn't|mustn't|can't|cannot|stop|quit|no)(?: \\w+){0,3}? ${BUYING}`,
  "no (?:more(?! than)|new|other|further|extra)|no[- ](?:buy|spend)|low[- ]buy|nothing (?:new|from|over|above)",
  "ban(?:ned)?|off[- ]limits|avoid\\w*|freeze|forbidden|not allowed|stay(?:ing)? (?:away|off|out of)|done (?:with|buying)|swor[ne] off",
  "(?:have|own|got) (?:\\w+ ){0,2}(?:enough|plenty|too many)|too many|unread|unplayed|backlog|use up|use what",
  "before (?:buying|getting|ordering|restocking|i buy)|only (?:buy|replace|when|if|after|once|second-?hand|used)|one in,? one out",
  "keep (?:my|the|our) (?:current|old|\\w+ until)|(?:has to|must|should|will) last|borrow|library|instead of (?:buying|owning)|sober",
);
const STARTS_WITH_NO = /(?:^|[,;:] |[-–—] )(?:absolutely |strictly )?(?:no|zero) (?!more than|limit|idea)/i;
const CUTS_BACK = anyOf(
  "cut(?:ting)? (?:back|down|out)|cut|reduc\\w+|fewer|less(?! than)|stop\\w*|quit\\w*|giv(?:e|ing) up|curb|kick|declutter\\w*|minimalis\\w+|rein in|resist",
);
const REPAYS = anyOf(
  "pa(?:y|id|ying) (?:\\w+ ){0,3}?(?:off|down|back)|payoff|repay\\w*|debts?|loans?|clear\\w* (?:\\w+ ){0,3}(?:card|overdraft)",
);
const SAVES = anyOf(
  "sav(?:e|ed|ing|ings)|funds?|deposit|down ?payment|(?:put|set)\\w* (?:\\S+ ){0,3}(?:aside|away)|retire\\w*|invest\\w*|nest egg|401\\(?k|ira",
);
const STATES_A_GOAL = anyOf(
  "saving (?:up )?(?:\\S+ ){0,3}(?:for|towards?)|(?:my|our) goal|training for|(?:want|trying) to (?:save|pay off)",
);
const SAVED_SO_FAR = /\b(?:saved|so far|current(?:ly)?|progress|already|have|got|at)\b(?! to| least)/i;
const ALLOWED_SECTION = /\b(?:always|fine|allowed|ok|okay|approved|exceptions?)\b/i;
const FORBIDDEN_SECTION =
  /\b(?:no[- ]buy|bans?|banned|not (?:buying|allowed)|don'?t buy|avoid|off[- ]limits|enough)\b/i;
const ABOUT_BUYING = /\b(?:buy|purchas|spend|shop|order|cart|checkout|anything)/i;
const DESCRIBES_A_HABIT = /^i (?:never|rarely|don't|do not) (?:usually |really )?(?:shop|overspend)/i;
const IS_A_CEILING = /\b(?:under|below|less than|up to) ¤/i;
const FINISHED = /\b(?:status:? (?:done|completed?|achieved)|(?:done|achieved|completed|paid off)[!)]*$)/i;

function stanceOf(text: string, passage: Passage, threshold: Figure | undefined): Rule["stance"] | null {
  if (passage.note === "Behavior.md" && DESCRIBES_A_HABIT.test(text)) return null;
  const heading = passage.context[0] ?? "";
  const forbids = AVOIDS.test(text) || STARTS_WITH_NO.test(text);
  if (ALLOWS.test(text) && !/\b(?:no (?:more|new)|but|unless)\b/i.test(text)) return "allow";
  if (WAITS.test(text) && !/\bcan't wait\b/i.test(text)) return "wait";
  if (forbids || threshold || FORBIDDEN_SECTION.test(heading)) return "avoid";
  if (passage.section === "rules" && ALLOWED_SECTION.test(heading)) return "allow";
  return CUTS_BACK.test(text) && (passage.note !== "Goals.md" || passage.section === "rules")
    ? "avoid"
    : null;
}

function toRule(passage: Passage, { text, figures }: Sentence): Rule | null {
  const threshold = figures.find(
    (figure) =>
      roleOf(figure) === "threshold" ||
      (WAITS.test(text) && /\b(?:over|above|more than) $/i.test(figure.before)),
  );
  const stance = stanceOf(text, passage, threshold);
  if (!stance) return null;
  const price = threshold ?? figures.find((figure) => /\b(?:over|above|more than) $/i.test(figure.before));
  // "Never more than $200 a month on clothes" is a limit.
  if (price && !threshold && findPeriod(clauseOf(price))) return null;

  const isCeiling = stance === "allow" && price !== undefined && IS_A_CEILING.test(clauseOf(price));
  const hours = /\b(?:after|between|past|before|at night|late)\b/i.test(text) ? findHours(text) : null;
  // "I own three guitars. No more." needs its whole line.
  const standsAlone = price !== undefined || hours !== null || !isGeneral(findSubject(text));
  const words = standsAlone ? text : passage.text;
  const { rest, exception } = splitException(words);
  const known = findSubject(rest);
  const isUnknown = !standsAlone && isGeneral(known) && !ABOUT_BUYING.test(words);
  const topic = isUnknown
    ? topicOfName(labelOf({ before: rest.replace(AVOIDS, "").replace(ALLOWS, ""), after: "" }).name)
    : known;
  if (isUnknown && (stance === "wait" || isGeneral(topic))) return null;
  return {
    note: passage.note,
    text: words,
    stance,
    topic,
    except: findSubject(exception),
    over: isCeiling ? null : (price?.money ?? null),
    under: isCeiling ? price.money : null,
    hours,
  };
}

function aimOf(text: string, passage: Passage, hasAmount: boolean): Goal["aim"] {
  if (REPAYS.test(text)) return "repay";
  if (SAVES.test(text)) return "save";
  if (CUTS_BACK.test(text) || /\bless than\b/i.test(text)) return "cut-back";
  const heading = passage.context[0] ?? "";
  if (hasAmount && REPAYS.test(heading)) return "repay";
  return hasAmount || /\bsaving\b/i.test(heading) ? "save" : "pursue";
}

function toGoal(passage: Passage, sentences: Sentence[]): Goal {
  const isWhole = passage.sentences.every((sentence) => sentences.includes(sentence));
  const text = isWhole ? passage.text : sentences.map(({ text }) => text).join(". ");
  const figures = sentences
    .flatMap((sentence) => sentence.figures)
    .filter((figure) => figure.hasCurrency || figure.money.minor >= 100_00);
  const sums = figures.filter((figure) => !/^(?: ?\/ ?| a | per | each | every )[a-z]/i.test(figure.after));
  const isSaved = (figure: Figure) => figure.isPartOfNext || SAVED_SO_FAR.test(clauseOf(figure));
  const saved =
    sums.length > 1 ? (sums.find((figure) => figure.isPartOfNext) ?? sums.findLast(isSaved)) : undefined;
  return {
    note: passage.note,
    text,
    aim: aimOf(text, passage, figures.length > 0),
    target: sums.find((figure) => figure !== saved)?.money ?? null,
    saved: saved?.money ?? null,
    topic: findSubject(text),
  };
}

/** "Saving for Japan; no other trips" is a goal and a rule. */
function clausesOf(sentence: Sentence): Sentence[] {
  const [first = "", ...rest] = sentence.text.split(/; | [-–—] |, so /);
  const second = rest.join(", ");
  if (!(SAVES.test(first) || REPAYS.test(first)) || !second || /\d/.test(second)) return [sentence];
  const forbids = AVOIDS.test(second) || STARTS_WITH_NO.test(second);
  return forbids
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
