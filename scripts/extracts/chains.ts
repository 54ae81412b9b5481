import { z } from "zod";
import { groupBy } from "@/lib/base/collections";
import { listOf, wordSet } from "@/lib/base/word-list";
import { isTradeWord } from "@/lib/catalog/merchants/trade";
import { chainKey, nameWords } from "@/lib/catalog/merchants/words";
import { KINDS, OPERATED } from "./kinds";
import { isLatin, MAIN_COUNTRIES } from "./towns";

const itemSchema = z.object({
  locationSet: z.object({ include: z.array(z.unknown()).default([]) }),
  matchNames: z.array(z.string()).default([]),
  tags: z.record(z.string(), z.string()),
});
const indexSchema = z.object({ nsi: z.record(z.string(), z.object({ items: z.array(itemSchema) })) });

const WORLD = "*";
const SHORTEST_NAME = 3;
/** So short a name is also somebody's initials. */
const LONGEST_ACRONYM = 3;
/** An alias that begins otherwise may name another business. */
const ALIAS_SHARES = 4;
const GENERIC = wordSet(
  "store, stores, shop, shops, general, company, co, and, center, centre, group, outlet, warehouse",
);
const isGeneric = (word: string) => GENERIC.has(word) || isTradeWord(word);

/** "us-tx.geojson" is in the US, and "fx" is mainland France. A continent counts as the world. */
function countriesOf(places: unknown[]): string[] {
  const codes = places.flatMap((place) => {
    if (typeof place !== "string") return [];
    const code = /^([a-z]{2})(?:$|-)/.exec(place)?.[1]?.replace("fx", "fr").replace("uk", "gb");
    return code && code !== "eu" ? code : place.endsWith(".geojson") ? [] : WORLD;
  });
  return codes.includes(WORLD) ? [WORLD] : [...new Set(codes)].sort();
}

/** Without the marks that word lists give a meaning. */
const listable = (name: string) =>
  name
    .replace(/\s*\(.*|[,;=~@[\]{}]/g, "")
    .replaceAll("’", "'")
    .trim();

/** A terminal leaves the trade off: "Harkins Theatres" is "HARKINS". */
function withoutTrade(name: string): string {
  const words = nameWords(name);
  return words.slice(0, words.findLastIndex((word) => !isGeneric(word)) + 1).join(" ");
}

function chainsIn(index: unknown, isPlainWord: (word: string) => boolean) {
  const byKind = groupBy(Object.entries(indexSchema.parse(index).nsi), ([path]) => {
    const [tree, , kind = ""] = path.split("/");
    return tree === "brands" || (tree === "operators" && OPERATED.includes(kind)) ? kind : null;
  });
  const isPlain = (name: string) =>
    chainKey(name).length <= LONGEST_ACRONYM ||
    nameWords(name).every((word) => isPlainWord(word) || isGeneric(word));
  const marked = (spelling: string, name: string) => {
    if (isPlain(spelling)) return `=${spelling}`;
    const isPartOfName =
      nameWords(spelling).length === 1 && chainKey(spelling).length < chainKey(name).length;
    return isPartOfName || chainKey(spelling).length <= LONGEST_ACRONYM + 1 ? `~${spelling}` : spelling;
  };

  return KINDS.flatMap(([category, kinds]) =>
    listOf(kinds)
      .flatMap((kind) => byKind.get(kind) ?? [])
      .flatMap(([, { items }]) => items)
      .flatMap(({ tags, matchNames, locationSet }) => {
        const name = [tags.name, tags.brand, tags.operator, tags["name:en"]]
          .map((each = "") => listable(each))
          .find(isLatin);
        const countries = countriesOf(locationSet.include);
        if (!name || countries.length === 0) return [];
        const isMain = countries.some((country) => country === WORLD || MAIN_COUNTRIES.has(country));
        const start = chainKey(name).slice(0, ALIAS_SHARES);
        const aliases = [tags.brand ?? "", tags.short_name ?? "", ...matchNames].map(listable);
        const short = isPlain(withoutTrade(name)) ? [] : [withoutTrade(name)];
        const spellings = [name, ...aliases, ...short]
          .filter(
            (each) =>
              isLatin(each) && chainKey(each).startsWith(start) && chainKey(each).length >= SHORTEST_NAME,
          )
          .filter((each) => !nameWords(each).every(isGeneric) && (isMain || !isPlain(each)))
          .map((each) => marked(each, name));
        const owner = tags["brand:wikidata"] ?? chainKey(name);
        return spellings[0]?.endsWith(name)
          ? { category, countries: countries.join(" "), owner, spellings }
          : [];
      }),
  );
}

/**
 * By category and then by countries, a list of groups: a chain's name, then its other spellings. `=` marks
 * plain words, and `~` a word that is short or only part of the name.
 */
export function chainsExtract(index: unknown, isPlainWord: (word: string) => boolean) {
  const taken = new Set<string>();
  const chains = chainsIn(index, isPlainWord).flatMap(({ spellings, ...chain }) => {
    const key = `${chain.owner} ${chainKey(spellings[0] ?? "")} ${chain.countries}`;
    if (taken.has(key)) return [];
    taken.add(key);
    const distinct = [...groupBy(spellings, chainKey).values()].map(([first]) => first);
    return { ...chain, line: distinct.join(", ") };
  });
  const byCategory = [...groupBy(chains, ({ category }) => category)].map(([category, own]) => {
    const lists = [...groupBy(own, ({ countries }) => countries)].map(([countries, group]) => [
      countries,
      group.map(({ line }) => line).join("; "),
    ]);
    return [category, Object.fromEntries(lists.sort())];
  });
  return Object.fromEntries(byCategory);
}
