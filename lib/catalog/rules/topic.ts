import { hasPhrase } from "@/lib/base/text";
import { stemsOf } from "@/lib/catalog/products/words";
import type { Thing, Topic } from "./types";

export const NO_TOPIC: Topic = { categories: [], kinds: [], words: [], shops: [] };

export const isGeneral = (topic: Topic): boolean => Object.values(topic).every((list) => list.length === 0);

export function joinTopics(topics: Partial<Topic>[]): Topic {
  const all = <T>(pick: (topic: Partial<Topic>) => T[] | undefined) => [
    ...new Set(topics.flatMap((topic) => pick(topic) ?? [])),
  ];
  return {
    categories: all((topic) => topic.categories),
    kinds: all((topic) => topic.kinds),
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

export function isAbout(topic: Topic, { name, category, kind, family, merchant = "" }: Thing): boolean {
  return (
    topic.categories.some((own) => own === category) ||
    topic.kinds.some((own) => own === kind || own === family) ||
    mentionsAny(`${name} ${merchant}`, topic.words) ||
    mentionsAny(merchant, topic.shops)
  );
}
