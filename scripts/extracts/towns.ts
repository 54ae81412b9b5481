import { z } from "zod";
import { groupBy } from "@/lib/base/collections";
import { wordSet } from "@/lib/base/word-list";
import { nameWords } from "@/lib/catalog/merchants/words";

const citiesSchema = z.array(
  z.object({ name: z.string(), country: z.string().toLowerCase(), population: z.number() }),
);

const ENGLISH_SPEAKING = wordSet("us, ca, gb, ie, au, nz");
export const MAIN_COUNTRIES = new Set([
  ...ENGLISH_SPEAKING,
  ...wordSet("de, at, ch, fr, be, nl, lu, es, pt, it, se, no, dk, fi, pl, cz"),
]);
const SHORTEST_NAME = 3;
/** At the end of a descriptor, the name of so large a city is the city. */
const WELL_KNOWN = 500_000;

export const isLatin = (name: string): boolean => /^\d*[a-z][a-z\d]*$/.test(nameWords(name).join(""));

/** A one-word town before a state's code is found without a list, so small places matter where they take two. */
function fewestPeople(country: string, words: number): number {
  if (ENGLISH_SPEAKING.has(country)) return words > 1 ? 1500 : 10_000;
  return MAIN_COUNTRIES.has(country) ? 20_000 : 400_000;
}

/** By country, a list of towns. `=` marks one that is also a word or a person's name. */
export function townsExtract(cities: unknown, isPlainWord: (word: string) => boolean) {
  const towns = citiesSchema.parse(cities).flatMap(({ name, country, population }) => {
    const words = nameWords(name.replace(/\s*[(/].*/, ""));
    const isKept =
      isLatin(name) && name.length >= SHORTEST_NAME && population >= fewestPeople(country, words.length);
    return isKept
      ? {
          country,
          entry: `${population < WELL_KNOWN && words.every(isPlainWord) ? "=" : ""}${words.join(" ")}`,
        }
      : [];
  });
  const lists = [...groupBy(towns, ({ country }) => country)].map(([country, own]) => [
    country,
    [...new Set(own.map(({ entry }) => entry))].sort().join(","),
  ]);
  return Object.fromEntries(lists.sort());
}
