import { keyWordsOf, sharedWords } from "../evidence/key-words";
import { clip } from "../evidence/wording";
import { reasoningOf } from "./policy";
import type { Answer, Briefing } from "./prompt";
import { toScore, type Verdict } from "./verdict";

const MAX_REASONING_LENGTH = 700;
const MAX_UPDATE_LENGTH = 240;

const FIGURE = /\d+(?:,\d{3})*(?:\.\d+)?/g;
const CLOCK_TIME = /\b\d\d?(?::\d\d)? ?[ap]\.?m\b|\b\d\d?:\d\d\b/gi;
const SENTENCE_END = /(?<=[.!?])(?<![ap]\.m\.) (?=[A-Z$€£])/;
const CLAIMS_A_PURCHASE = /\b(?:bought|purchased|ordered|spent)\b/i;

const figuresIn = (text: string) =>
  (text.match(FIGURE) ?? []).map((figure) => Number(figure.replaceAll(",", "")));

const plain = (text: string, length: number) =>
  clip(
    text
      .slice(0, 2 * length)
      .replace(/[\p{Cc}\p{Cs}\s]+/gu, " ")
      .replace(/\*\*|`/g, "")
      .trim(),
    length,
  );

/** A price may be rounded, and an hour put on a 12-hour clock. Any other figure must be one that we gave. */
function honestyCheck(prompt: string): (text: string) => boolean {
  const given = new Set(figuresIn(prompt).flatMap((figure) => [figure, Math.round(figure)]));
  return (text) => figuresIn(text.replace(CLOCK_TIME, "")).every((figure) => given.has(figure));
}

/** Looking at something is not buying it. */
function saysItWasBought(update: string, { facts }: Briefing): boolean {
  return (
    CLAIMS_A_PURCHASE.test(update) && sharedWords(keyWordsOf(update), keyWordsOf(facts.purchase.title)) > 0
  );
}

/** Keeps the model's judgement. Where its words hold a figure of its own making, ours take their place. */
export function checkAnswer(answer: Answer, prompt: string, briefing: Briefing): Verdict {
  const isHonest = honestyCheck(prompt);
  const score = toScore(answer.impulse_score);
  const sentences = plain(answer.reasoning, MAX_REASONING_LENGTH).split(SENTENCE_END).filter(Boolean);
  const update = plain(answer.memory_update ?? "", MAX_UPDATE_LENGTH);
  const isUsable = sentences.length > 0 && sentences.every(isHonest);
  const isLesson =
    !/^(?:null|none|n\/a|)\.?$/i.test(update) && isHonest(update) && !saysItWasBought(update, briefing);
  return {
    score,
    confidence: toScore(answer.confidence),
    reasoning: isUsable
      ? sentences.slice(0, 3).join(" ")
      : reasoningOf(briefing.findings, score, briefing.facts),
    memoryUpdate: isLesson ? update : null,
  };
}
