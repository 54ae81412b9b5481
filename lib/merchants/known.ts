import type { Category } from "@/lib/categories";
import { MERCHANT_GROUPS, type MerchantGroup } from "./known-merchants";
import { LABEL_WORDS, TRADE_WORDS } from "./merchant-words";
import { significantWords, wordSet, wordsOf } from "./words";

export interface Brand extends Omit<MerchantGroup, "merchants"> {
  name: string;
  family: string | null;
}

const LONGEST_SPELLING_WORDS = 4;
/** A shorter spelling is looked for only at the start of a name. */
const UNMISTAKABLE_LENGTH = 7;

const spellings = new Map<string, { brand: Brand; isEverydayWord: boolean }>();
for (const { merchants, ...group } of MERCHANT_GROUPS) {
  for (const entry of merchants.split(/[;\n]/)) {
    const [list = "", family = null] = entry.trim().split(" @");
    const names = list.split(", ");
    const brand = { ...group, name: (names[0] ?? "").replace("=", ""), family };
    for (const name of names) {
      spellings.set(wordsOf(name).join(""), { brand, isEverydayWord: name.startsWith("=") });
    }
  }
}

function indexWords(table: typeof TRADE_WORDS): Map<string, Category> {
  return new Map(table.flatMap(({ category, words }) => [...wordSet(words)].map((word) => [word, category])));
}

const trades = indexWords(TRADE_WORDS);
const labels = indexWords([...TRADE_WORDS, ...LABEL_WORDS]);

export const tradeOfWord = (word: string): Category | null => trades.get(word) ?? null;

function lastCategory(words: string[], index: Map<string, Category>): Category | null {
  if (words.join(" ").includes("car wash")) return "transport";
  return words.map((word) => index.get(word)).findLast(Boolean) ?? null;
}

export const tradeOfName = (name: string) => lastCategory(wordsOf(name), trades);

/** Our category for a bank's own, such as "Food & Drink". */
export const categoryOfLabel = (label: string) => lastCategory(wordsOf(label), labels);

/** "Amazon Cafe" is a café, but "Tesco Petrol" is still Tesco. */
const LOCAL_TRADES: Category[] = ["dining", "coffee", "beauty"];

function isNamesake(brand: Brand, followingWord: string | undefined): boolean {
  const trade = followingWord ? tradeOfWord(followingWord) : null;
  const sellsFood = LOCAL_TRADES.includes(brand.category) || brand.category === "groceries";
  return trade !== null && LOCAL_TRADES.includes(trade) && !sellsFood;
}

function brandAt(words: string[], start: number): Brand | null {
  for (let end = Math.min(words.length, start + LONGEST_SPELLING_WORDS); end > start; end--) {
    const spelling = words.slice(start, end).join("");
    const found = spellings.get(spelling);
    if (!found || found.isEverydayWord || isNamesake(found.brand, words[end])) continue;
    if (start === 0 || spelling.length >= UNMISTAKABLE_LENGTH) return found.brand;
  }
  return null;
}

/** The well-known merchant that the text begins with, or else unmistakably holds. */
export function findBrand(text: string): Brand | null {
  const words = wordsOf(text);
  if (words[0] === "the" || words[0] === "www") words.shift();
  for (const start of words.keys()) {
    const brand = brandAt(words, start);
    if (brand) return brand;
  }
  return null;
}

/** The well-known merchant with exactly this name, everyday words included. */
export function brandNamed(name: string): Brand | null {
  return spellings.get(significantWords(name).join(""))?.brand ?? null;
}
