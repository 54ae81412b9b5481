// From the names that people give things, shops and categories, to the topics that purchases are matched against.

import { fold } from "@/lib/base/text";
import { exactly, listOf, phrases, wordSet } from "@/lib/base/word-list";
import { CATEGORIES, CATEGORY_LABELS } from "@/lib/catalog/categories";
import { categoriesByWord } from "@/lib/catalog/category-words";
import { brandNamed, findBrand } from "@/lib/catalog/merchants/known";
import { nameWords } from "@/lib/catalog/merchants/words";
import { mentionedProducts, type Product } from "@/lib/catalog/products/classify";
import { familyNamed, findTerms } from "@/lib/catalog/products/terms";
import { keyOf, stemsOf } from "@/lib/catalog/products/words";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import { topicOfThing } from "./narrow-things";
import { NARROWER_IN_A_RULE, NEEDS, OTHER_NAMES, SCOPE_NAMES } from "./subject-words";
import { joinTopics } from "./topic";
import type { Topic } from "./types";

/** Further names of categories, such as those that a user made. They come before the built-in ones. */
export type CategoryNames = readonly { name: string; category: CategoryKey }[];

export interface Subject {
  is: "category" | "thing" | "shop";
  topic: Partial<Topic>;
  product?: Product;
}

/** A comma-separated list in the form that `isAbout` compares. */
export const phrasesOf = (list = ""): string[] => listOf(list).map(keyOf);

const CATEGORY_BY_NAME = new Map([
  ...CATEGORIES.filter((id) => id !== "other").map((id) => [keyOf(CATEGORY_LABELS[id]), id] as const),
  ...[...categoriesByWord("names")].map(([name, category]) => [keyOf(name), category] as const),
]);

const TOPIC_BY_NAME = new Map(
  OTHER_NAMES.flatMap(({ names, categories, products, words, shops }) => {
    const kinds = categories || words ? [] : mentionedProducts(products ?? names).map(({ kind }) => kind);
    const topic = { categories, kinds, words: phrasesOf(words), shops: phrasesOf(shops) };
    return phrasesOf(names).map((name) => [name, topic] as const);
  }),
);

/** The categories, or the kinds of thing, that a name stands for as a whole. */
function categoryNamed(key: string, more: CategoryNames): Partial<Topic> | undefined {
  const own = more.find(({ name }) => keyOf(name) === key)?.category;
  const category = own ?? CATEGORY_BY_NAME.get(key);
  return (own ? undefined : TOPIC_BY_NAME.get(key)) ?? (category && { categories: [category] });
}

/** The product that these words name, with none to spare. A maker's name alone is no product. */
function productNamed(words: string[]): Product | undefined {
  const [term] = findTerms(words);
  const isWhole = term?.start === 0 && term.end === words.length && term.strength !== "brand";
  return isWhole ? (familyNamed(words) ?? term.product) : undefined;
}

function subjectOfWords(name: string, more: CategoryNames): Subject | null {
  const words = stemsOf(name);
  const key = words.join(" ");
  const product = productNamed(words);
  const topic = categoryNamed(key, more);
  if (topic) return { is: "category", topic, product };
  // Merchants are compared without their small words, which here would go unread.
  const brand = brandNamed(name);
  const isShop = brand !== null && nameWords(name).length <= nameWords(brand.name).length + 1;
  // "Netflix" is that service and no other, but "Boots" and "Apple" are everyday words too.
  if (isShop && findBrand(name)) return { is: "shop", topic: { words: [key] } };
  if (product) return { is: "thing", topic: topicOfThing(name, product), product };
  return isShop && /^\p{Lu}/u.test(name) ? { is: "shop", topic: { shops: [key] } } : null;
}

const ARTICLE = /^(?:the|my|our|an?) /i;
/** After a name, these add nothing to it: "cat stuff". */
const VAGUE =
  / (?:stuff|things|gear|supplies|goods|items|products|costs|expenses|shopping|spending|orders|runs)$/i;
const NOT_IN_A_NAME = /[^\p{L}\p{M}\d '’&.-]|^\d+ /u;

/** What a name stands for, when every word of it is known. */
export function subjectNamed(name: string, more: CategoryNames = []): Subject | null {
  if (NOT_IN_A_NAME.test(name)) return null;
  const bare = name.replace(ARTICLE, "");
  const spellings = new Set([bare, name, bare.replace(VAGUE, "")]);
  return [...spellings].map((spelling) => subjectOfWords(spelling, more)).find(Boolean) ?? null;
}

/** A name that nothing knows, such as "Warhammer", is looked for as it stands. */
export function topicOf(names: string[], more: CategoryNames = []): Topic {
  const literal = (name: string) => ({
    words: [keyOf(name.replace(ARTICLE, "").replace(VAGUE, "")) || name],
  });
  return joinTopics(names.map((name) => subjectNamed(name, more)?.topic ?? literal(name)));
}

const NARROWER = new Map(
  NARROWER_IN_A_RULE.flatMap(({ names, kinds }) => phrasesOf(names).map((name) => [name, kinds] as const)),
);

/** What a rule against these names covers. A category that the user named so is theirs as it is. */
export function topicAgainst(names: string[], more: CategoryNames = []): Topic {
  return joinTopics(
    names.map((name) => {
      const [key, topic] = [keyOf(name), topicOf([name], more)];
      // "No Amazon" is about where one buys, and not about a book on the Amazon.
      const shop = subjectNamed(name, more)?.is === "shop" ? brandNamed(name) : null;
      if (shop?.category === "shopping" && keyOf(shop.name) === key) return { shops: [key] };
      const kinds = more.some((own) => keyOf(own.name) === key) ? null : NARROWER.get(key);
      return kinds ? { ...topic, categories: [], kinds } : topic;
    }),
  );
}

/** "Books, games and Barnes & Noble" has three. */
export function splitNames(list: string, more: CategoryNames = []): string[] {
  return list
    .split(/ ?[,/+] ?(?:(?:and|or) )?/i)
    .filter(Boolean)
    .flatMap((part) => (subjectNamed(part, more) ? part : part.split(/ (?:and|or|&) /i)));
}

export type NamedScope = keyof typeof SCOPE_NAMES;

const SCOPES = (Object.keys(SCOPE_NAMES) as NamedScope[]).map((scope) => ({
  scope,
  pattern: phrases(SCOPE_NAMES[scope]),
}));

/** The scope that a text mentions, and the words that do. */
export function findScope(text: string): { scope: NamedScope; words: string } | null {
  const found = SCOPES.map(({ scope, pattern }) => ({ scope, match: pattern.exec(fold(text)) }));
  const { scope, match } = found.find(({ match }) => match) ?? {};
  return scope && match ? { scope, words: text.slice(match.index, match.index + match[0].length) } : null;
}

const BESIDE_A_SCOPE = wordSet(
  "my, our, all, money, spend, spending, budget, limit, stuff, expense, purchase, fund",
);

/** The scope that a limit's whole name stands for: "Fun money", "Total discretionary". */
export function scopeNamed(name: string): NamedScope | null {
  const rest = SCOPES.reduce((text, { pattern }) => text.replace(pattern, ""), fold(name));
  return stemsOf(rest).every((word) => BESIDE_A_SCOPE.has(word)) ? (findScope(name)?.scope ?? null) : null;
}

const NAME_OF_NEEDS = exactly(NEEDS);

export const namesNeeds = (name: string): boolean => NAME_OF_NEEDS.test(fold(name));

/** Whether a name stands for children or animals, who have things of every kind. */
export const isForDependant = (name: string): boolean =>
  topicOf([name]).categories.some((category) => category === "kids" || category === "pets");
