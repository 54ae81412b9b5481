import { hasPhrase } from "@/lib/base/text";
import { isAccessory, productOfTerm } from "@/lib/catalog/products/terms";
import { stemsOf } from "@/lib/catalog/products/words";
import { BESIDE_THEIR_FAMILY, isNeighbourOf } from "./narrow-things";
import type { Thing, Topic } from "./types";

export const NO_TOPIC: Topic = { categories: [], kinds: [], things: [], words: [], shops: [] };

export const isGeneral = (topic: Topic): boolean => Object.values(topic).every((list) => list.length === 0);

export function joinTopics(topics: Partial<Topic>[]): Topic {
  const all = <T>(pick: (topic: Partial<Topic>) => T[] | undefined) => [
    ...new Set(topics.flatMap((topic) => pick(topic) ?? [])),
  ];
  return {
    categories: all((topic) => topic.categories),
    kinds: all((topic) => topic.kinds),
    things: all((topic) => topic.things),
    words: all((topic) => topic.words),
    shops: all((topic) => topic.shops),
  };
}

function mentionsAny(text: string, phrases: string[]): boolean {
  if (phrases.length === 0) return false;
  const words = stemsOf(text);
  // A host name runs its words together: "bestbuy.com".
  return phrases.some(
    (phrase) => hasPhrase(words, phrase.split(" ")) || words.includes(phrase.replaceAll(" ", "")),
  );
}

/** Whether the topic names this very thing, and not only its family, category or shop. */
export function namesThing({ kinds, things }: Topic, { name, kind, family }: Thing): boolean {
  if (kind === null) return false;
  if (kinds.includes(kind)) return !isNeighbourOf(kind, name);
  // "Insoles for heels" are no heels.
  const isIt = (word: string) => !isAccessory({ kind }) || productOfTerm(word)?.kind === kind;
  return things.some(
    ({ words, others, ...thing }) =>
      (thing.family === family && mentionsAny(name, words.filter(isIt))) ||
      (thing.kind === kind && others.length > 0 && !mentionsAny(name, others)),
  );
}

export function isAbout(topic: Topic, thing: Thing): boolean {
  const { name, category, kind, family, merchant = "" } = thing;
  return (
    topic.categories.some((own) => own === category) ||
    (topic.kinds.some((own) => own === family) && !BESIDE_THEIR_FAMILY.has(kind ?? "")) ||
    namesThing(topic, thing) ||
    mentionsAny(`${name} ${merchant}`, topic.words) ||
    mentionsAny(merchant, topic.shops)
  );
}
