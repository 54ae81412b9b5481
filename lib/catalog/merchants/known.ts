import { groupsOf } from "@/lib/base/word-list";
import type { Category } from "@/lib/catalog/categories";
import { categoriesByWord } from "@/lib/catalog/category-words";
import { MERCHANT_GROUPS, type MerchantGroup } from "./known-merchants";
import { nameWords, significantWords } from "./words";

export interface Brand extends Omit<MerchantGroup, "merchants"> {
  name: string;
  family: string | null;
}

const LONGEST_SPELLING_WORDS = 4;
/** A shorter spelling is looked for only at the start of a name. */
const UNMISTAKABLE_LENGTH = 7;

const spellings = new Map<string, { brand: Brand; isEverydayWord: boolean }>();
for (const { merchants, ...group } of MERCHANT_GROUPS) {
  for (const entries of groupsOf(merchants)) {
    const family = entries.find((entry) => entry.startsWith("@")) ?? null;
    const names = entries.filter((entry) => entry !== family);
    const brand = { ...group, name: (names[0] ?? "").replace("=", ""), family };
    for (const name of names) {
      spellings.set(nameWords(name).join(""), { brand, isEverydayWord: name.startsWith("=") });
    }
  }
}

const trades = categoriesByWord("trades");
const labels = categoriesByWord("trades", "labels");

export const tradeOfWord = (word: string): Category | null => trades.get(word) ?? null;

function lastCategory(words: string[], index: Map<string, Category>): Category | null {
  if (words.join(" ").includes("car wash")) return "transport";
  return words.map((word) => index.get(word)).findLast(Boolean) ?? null;
}

export const tradeOfName = (name: string) => lastCategory(nameWords(name), trades);

/** Our category for a bank's own, such as "Food & Drink". */
export const categoryOfLabel = (label: string) => lastCategory(nameWords(label), labels);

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

/** What a terminal runs into a name to save space: "AMZNMktplace", "SAINSBURYSSMKTS". */
const RUN_ON =
  /^(?:mktp(?:l|lace)?|marketplace|s?mkts?|markets?|supermarkets?|super(?:store|center)s?|stores?|shop|online|direct|digital|retail|pay(?:ments?)?|com|couk|uk|eu|de|us|usa|ca|au|inc|ltd|plc|gmbh){1,3}\d*$/;
const SHORTEST_RUN_ON_NAME = 4;

function brandRunOn(word = ""): Brand | null {
  for (let end = word.length - 2; end >= SHORTEST_RUN_ON_NAME; end--) {
    const found = spellings.get(word.slice(0, end));
    if (found && !found.isEverydayWord && RUN_ON.test(word.slice(end))) return found.brand;
  }
  return null;
}

/** The well-known merchant that the text begins with, or else unmistakably holds. */
export function findBrand(text: string): Brand | null {
  const words = nameWords(text);
  if (words[0] === "the" || words[0] === "www") words.shift();
  for (const start of words.keys()) {
    const brand = brandAt(words, start);
    if (brand) return brand;
  }
  return brandRunOn(words[0]);
}

/** The well-known merchant with exactly this name, everyday words included. */
export function brandNamed(name: string): Brand | null {
  return spellings.get(significantWords(name).join(""))?.brand ?? null;
}
