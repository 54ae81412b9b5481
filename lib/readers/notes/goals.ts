import { isGeneral } from "@/lib/catalog/rules/topic";
import type { Goal, Topic } from "@/lib/catalog/rules/types";
import { clauseOf, type Figure } from "./figures";
import { findSubject } from "./find-topic";
import {
  CUT_BACK_SECTION,
  CUTS_BACK,
  DOUBTS,
  EASES_OFF,
  PLANS_A_PURCHASE,
  REPAYS,
  SAVED_SO_FAR,
  SAVES,
} from "./intention-words";
import type { Passage, Sentence } from "./passages";
import { findWeakness } from "./triggers";

const IS_AN_INSTALMENT = /^(?: ?\/ ?| a | per | each | every )[a-z]/i;
const SAVING_SECTION = /\bsaving\b/i;
const LABELS_A_SUM = /(?::|target|saved) $/i;
const SMALLEST_BARE_TARGET_MINOR = 100_00;

/** "Save 3000" and "Japan: 3000" are money. "Bench 225" and "run a 10k" are not. */
function isMoney({ hasCurrency, money, before }: Figure, text: string): boolean {
  const isAboutMoney = SAVES.test(text) || REPAYS.test(text) || LABELS_A_SUM.test(before);
  return hasCurrency || (isAboutMoney && money.minor >= SMALLEST_BARE_TARGET_MINOR);
}

function aimOf(text: string, { context: [heading = ""] }: Passage, hasAmount: boolean): Goal["aim"] {
  const isListedAsSaving = SAVING_SECTION.test(heading);
  if (REPAYS.test(text)) return "repay";
  if (SAVES.test(text)) return "save";
  if (CUTS_BACK.test(text) || EASES_OFF.test(text) || CUT_BACK_SECTION.test(heading)) return "cut-back";
  if (PLANS_A_PURCHASE.test(text) && !isListedAsSaving) return "pursue";
  if (!hasAmount && DOUBTS.test(text)) return "cut-back";
  if (hasAmount && REPAYS.test(heading)) return "repay";
  return hasAmount || isListedAsSaving ? "save" : "pursue";
}

const WHAT_TAKES_ITS_PLACE = /(?:^|,| and| but) ?more [^,;]*/gi;
const MEANS_THEN_END = / (?:so(?: that)?|in order to|instead of|rather than) /i;

/** "Cook more so I stop ordering takeout" is against the takeout alone, as is "less takeout, more cooking". */
function whatIsCutBack(goal: string): Topic {
  const text = goal.replace(WHAT_TAKES_ITS_PLACE, "");
  const stating = text.split(MEANS_THEN_END).filter((clause) => CUTS_BACK.test(clause));
  const topic = findSubject(stating.join("; "));
  return isGeneral(topic) ? findWeakness(text) : topic;
}

function toGoal(passage: Passage, sentences: Sentence[]): Goal {
  const isWhole = passage.sentences.every((sentence) => sentences.includes(sentence));
  const text = isWhole ? passage.text : sentences.map(({ text }) => text).join(". ");
  const figures = sentences.flatMap((sentence) => sentence.figures).filter((figure) => isMoney(figure, text));
  const sums = figures.filter((figure) => !IS_AN_INSTALMENT.test(figure.after));
  const isSaved = (figure: Figure) => figure.isPartOfNext || SAVED_SO_FAR.test(clauseOf(figure));
  const saved =
    sums.length > 1 ? (sums.find((figure) => figure.isPartOfNext) ?? sums.findLast(isSaved)) : undefined;
  const aim = aimOf(text, passage, figures.length > 0);
  return {
    note: passage.note,
    text,
    aim,
    target: sums.find((figure) => figure !== saved)?.money ?? null,
    saved: saved?.money ?? null,
    topic: aim === "cut-back" ? whatIsCutBack(text) : findSubject(text),
  };
}

const GIVEN_UP = / (?:instead of|rather than) .*/i;

/** "Cook instead of ordering in" is a goal for one thing and against another. */
export function toGoals(passage: Passage, sentences: Sentence[]): Goal[] {
  const goal = toGoal(passage, sentences);
  const topic = findSubject(GIVEN_UP.exec(goal.text)?.[0] ?? "");
  if (goal.aim !== "pursue" || isGeneral(topic)) return [goal];
  return [
    { ...goal, topic: findSubject(goal.text.replace(GIVEN_UP, "")) },
    { ...goal, aim: "cut-back", topic },
  ];
}
