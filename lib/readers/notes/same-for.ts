import { isGeneral } from "@/lib/catalog/rules/topic";
import type { Source, Topic } from "@/lib/catalog/rules/types";
import { findSubject } from "./find-topic";
import { topicOfName } from "./label";
import type { Passage } from "./passages";

/** A sentence that says of something else what the one before it said: "Same goes for cameras". */
const SAME_FOR =
  /^(?:and |but )?(?:(?:the )?same(?: thing| rule| deal)?(?: goes| applies| is true)? (?:for|with|to|of)|ditto(?: for| on)?|likewise(?: for)?|(?:that|this) (?:also )?(?:goes for|applies to|includes)) (.+?)(?:,? (?:too|as well))?$/i;

export const isSameFor = (sentence: string): boolean => SAME_FOR.test(sentence);

function subjectOf(name: string): Topic {
  const known = findSubject(`for ${name}`);
  return isGeneral(known) ? topicOfName(name) : known;
}

/** `stated`, and a copy of one of them for each "same for X" after it, about X. */
export function withSameFor<Stated extends Source & { topic: Topic }>(
  stated: Stated[],
  passages: Passage[],
): Stated[] {
  const sentences = passages.flatMap(({ note, sentences }) => sentences.map(({ text }) => ({ note, text })));
  const copies: Stated[] = [];
  let previous: Source | undefined;
  for (const sentence of sentences) {
    const name = SAME_FOR.exec(sentence.text)?.[1];
    if (!name) previous = sentence;
    if (!name || previous?.note !== sentence.note) continue;
    const said = previous.text;
    const original = stated.findLast(
      ({ note, text }) => note === sentence.note && (text.includes(said) || said.endsWith(text)),
    );
    const topic = subjectOf(name);
    if (original && !isGeneral(topic)) copies.push({ ...original, topic, text: `${said}. ${sentence.text}` });
  }
  return [...stated, ...copies];
}
