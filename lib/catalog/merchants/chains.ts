import { groupsOf, wordSet } from "@/lib/base/word-list";
import { type Category, categorySchema } from "@/lib/catalog/categories";
import EXTRACT from "./extracts/chains.json";
import { MORE_CHAINS } from "./more-chains";
import { likelyTrade } from "./trade";
import { chainKey, chainWords, LEGAL_FORMS, lookupKey } from "./words";

export interface Chain {
  name: string;
  category: Category;
}

interface Spelling extends Chain {
  /** Null for anywhere. */
  countries: string[] | null;
  /** Made of everyday words, or of people's names. */
  isPlain: boolean;
  /** Short, or only part of the chain's name. */
  needsClue: boolean;
  /** From our own list, whose plain words are few and well known. */
  isOurs: boolean;
}

/** What a descriptor says beside the name. */
export interface Clues {
  /** Where the shop may be. Empty when it does not say. */
  countries: string[];
  hasStoreNumber: boolean;
  /** It went through a payment service that mostly small shops use. */
  isSmallShop: boolean;
}

const LONGEST_SPELLING_WORDS = 5;
/** A name this long that a chain's name begins with was cut short. */
const SHORTEST_CUT_NAME = 12;
/** A shorter word may be a chain in one language and a plain word in another. */
const UNMISTAKABLE_LENGTH = 7;
const BRANCH_WORDS = wordSet(
  "store, stores, shop, retail, retailers, online, outlet, express, group, uk, us, usa, fil, filiale",
);

/** A firm that is named after its owner, who may share a chain's name. */
const FIRM_WORDS = wordSet(
  "associates, partners, brothers, sons, consulting, enterprises, solutions, productions, law",
);

/** One chain may be called any of these. */
const KINDRED: Category[][] = [
  ["dining", "coffee", "alcohol"],
  ["groceries", "shopping"],
  ["health", "household", "beauty"],
  ["clothing", "fitness"],
  ["childcare", "education"],
];
const agree = (a: Category, b: Category) =>
  a === b || KINDRED.some((kin) => kin.includes(a) && kin.includes(b));

function indexChains() {
  const whole = new Map<string, Spelling[]>();
  const add = (category: Category, countries: string[] | null, list: string, isOurs: boolean) => {
    for (const group of groupsOf(list)) {
      const name = (group[0] ?? "").replace(/^[=~]/, "");
      for (const entry of group) {
        const key = chainKey(entry);
        const others = isOurs ? [] : (whole.get(key) ?? []);
        whole.set(key, [
          ...others,
          {
            name,
            category,
            countries,
            isOurs,
            isPlain: entry.startsWith("="),
            needsClue: entry.startsWith("~"),
          },
        ]);
      }
    }
  };
  for (const [category, lists] of Object.entries(EXTRACT)) {
    for (const [countries, list] of Object.entries(lists))
      add(categorySchema.parse(category), countries === "*" ? null : countries.split(" "), list, false);
  }
  for (const [category, list] of Object.entries(MORE_CHAINS))
    add(categorySchema.parse(category), null, list, true);

  const long = new Map<string, string[]>();
  for (const key of whole.keys()) {
    const start = key.slice(0, SHORTEST_CUT_NAME);
    if (key !== start) long.set(start, [...(long.get(start) ?? []), key]);
  }
  return { whole, long };
}

let index: ReturnType<typeof indexChains> | undefined;

function fits(spelling: Spelling, words: string[], rest: string[], clues: Clues): boolean {
  const isHere = clues.countries.some((country) => spelling.countries?.includes(country));
  if (spelling.countries && clues.countries.length > 0 && !isHere) return false;
  if (rest.some((word) => FIRM_WORDS.has(word))) return false;
  const trade = likelyTrade(rest.join(" "));
  const isInTrade = trade !== null && agree(trade.category, spelling.category);
  if (trade && !isInTrade && (spelling.isPlain || !trade.isWeak)) return false;
  const isWhole = rest.every((word) => BRANCH_WORDS.has(word) || LEGAL_FORMS.has(word));
  if (words.length > 1) return isWhole || !spelling.isPlain || isInTrade || (isHere && !clues.isSmallShop);
  if (spelling.needsClue)
    return !clues.isSmallShop && (isHere || isInTrade || (isWhole && clues.hasStoreNumber));
  const isLong = words.join("").length >= UNMISTAKABLE_LENGTH;
  if (!spelling.isPlain)
    return isLong || (clues.isSmallShop ? isWhole && !spelling.countries : isWhole || isHere || isInTrade);
  return (
    isWhole && !clues.isSmallShop && (spelling.isOurs || clues.hasStoreNumber || isHere || rest.length > 0)
  );
}

/** The chain that they all are, or else the one that is in the shop's own country. */
function soleChain(spellings: Spelling[], { countries }: Clues): Chain | null {
  const local = countries.length > 0 ? spellings.filter((spelling) => spelling.countries) : [];
  const [first, ...others] = local.length > 0 ? local : spellings;
  return first && others.every(({ category }) => agree(category, first.category)) ? first : null;
}

/** The chain whose name a name begins with, unless its other words or the clues speak against it. */
export function findChain(name: string, clues: Clues): Chain | null {
  index ??= indexChains();
  const { whole, long } = index;
  const words = chainWords(name);
  const key = lookupKey(words.join(""));
  const uncut = whole.has(key) ? [] : (long.get(key.slice(0, SHORTEST_CUT_NAME)) ?? []);
  // A name that stops between two words, or is whole words itself, may be all there is: "Golden Dragon".
  const isCutInAWord = (spelling: Spelling) => !chainWords(spelling.name).includes(words.at(-1) ?? "");
  const completed = uncut
    .flatMap((each) => (each.startsWith(key) ? (whole.get(each) ?? []) : []))
    .filter((spelling) => isCutInAWord(spelling) && fits(spelling, words, [], clues));
  if (completed.length > 0) return soleChain(completed, clues);

  for (let end = Math.min(words.length, LONGEST_SPELLING_WORDS); end > 0; end--) {
    const [own, rest] = [words.slice(0, end), words.slice(end)];
    const found = whole.get(lookupKey(own.join("")))?.filter((spelling) => fits(spelling, own, rest, clues));
    // One chain's name may be another's alias.
    const named = found?.filter((spelling) => chainKey(spelling.name) === lookupKey(own.join("")));
    if (found?.length) return soleChain(named?.length ? named : found, clues);
  }
  return null;
}
