import { figureCheck } from "@/lib/readers/answer/figures";
import { keyWordsOf, sharedWords } from "../evidence/key-words";
import { sentenceOf } from "../evidence/sentences";
import { clip } from "../evidence/wording";
import { wordsFor } from "./policy";
import { type Answer, type Briefing, guessesOf } from "./prompt";
import { toScore, type Verdict } from "./verdict";

const MAX_REASONING_LENGTH = 700;
const MAX_UPDATE_LENGTH = 240;
const MAX_SENTENCES = 3;

/** Not after "p.m.", nor after the day in "am 4. März". */
const SENTENCE_END = /(?<=[.!?])(?<![ap]\.m\.|(?:^| )\d\d?\.) (?=[\p{Lu}\p{Sc}¿¡])|(?<=[。！？])/u;
const CLAIMS_A_PURCHASE = /\b(?:bought|purchased|ordered|spent)\b/i;

const plain = (text: string, length: number) =>
  clip(
    text
      .slice(0, 2 * length)
      .replace(/[\p{Cc}\p{Cs}\s]+/gu, " ")
      .replace(/\*\*|`/g, "")
      .trim(),
    length,
  );

/** Looking at something is not buying it. */
function saysItWasBought(update: string, { facts }: Briefing): boolean {
  return (
    CLAIMS_A_PURCHASE.test(update) && sharedWords(keyWordsOf(update), keyWordsOf(facts.purchase.title)) > 0
  );
}

export interface CheckedAnswer extends Verdict {
  /** The sentences of the guesses that the model found wrong. */
  rejected: string[];
}

/** Keeps the model's judgement, and each sentence that holds no figure of its own making. With none left, ours serve. */
export function checkAnswer(answer: Answer, prompt: string, briefing: Briefing): CheckedAnswer {
  const isHonest = figureCheck(prompt);
  const score = toScore(answer.impulse_score);
  const wrong = guessesOf(briefing.findings).filter((_, index) => answer.wrong_guesses.includes(index + 1));
  const findings = briefing.findings.filter((finding) => !wrong.includes(finding));
  const sentences = plain(answer.reasoning, MAX_REASONING_LENGTH)
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence && isHonest(sentence))
    .slice(0, MAX_SENTENCES);
  const [headline] = sentences;
  const update = plain(answer.memory_update ?? "", MAX_UPDATE_LENGTH);
  const isLesson =
    !/^(?:null|none|n\/a|)\.?$/i.test(update) && isHonest(update) && !saysItWasBought(update, briefing);
  return {
    score,
    confidence: toScore(answer.confidence),
    ...(headline ? { headline, reasoning: sentences.join(" ") } : wordsFor(findings, score, briefing.facts)),
    memoryUpdate: isLesson ? update : null,
    rejected: wrong.map(sentenceOf),
  };
}
