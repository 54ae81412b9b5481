import type { Category } from "@/lib/categories";
import type { Product } from "./family";
import { familyNamed, findTerms, type Match, productOfTerm } from "./terms";
import { wordsOf } from "./words";

export type { Product };

const MAX_TITLE_LENGTH = 500;

/** A title names the thing first. Features, uses and extras follow one of these. */
const CLAUSE_BREAK =
  /[,;|()[\]–—•]|:\s|\s[-+/]\s|\sw\/|\s(?:for|with|without|from|by|featuring|includes?|including|compatible|fits)\s/i;

/** "16gb", "65w", "4k": once a title turns to specifications, the nouns that follow are parts. */
const SPECIFICATION = /^\d+(?:gb|tb|mp|hz|ghz|mah|w|k|p|mm|g)$|^(?:gb|tb|intel|ryzen)$/;

/** A noun this many words after the last one is a search keyword, not the head. */
const KEYWORD_GAP = 4;

const FOR_PETS = /\b(?:dogs?|cats?|pupp(?:y|ies)|kittens?|pets?|canine|feline)\b/i;
const NOT_FOR_PETS =
  /\b(?:(?:hot|corn) dogs?|cat[ -]?(?:eye|\d)|pet[ -](?:hair|friendly|safe|stain|odou?r|dander|owner))/i;
const SOLD_FOR_PETS_TOO = new Map([
  ["groceries", "pet food"],
  ["snacks", "pet food"],
  ["toys", "pet toy"],
  ["healthcare", "pet medicine"],
  ["supplements", "pet medicine"],
  ["toiletries", "pet supplies"],
  ["bedding", "pet supplies"],
  ["tableware", "pet supplies"],
]);

/** The only words that stand before a console's name when the console itself is for sale. */
const BEFORE_A_CONSOLE =
  /^(?:sony|microsoft|nintendo|valve|asus|new|newest|latest|used|refurbished|renewed|a|the|buy|\d+)$/;

/** Foods lend their names to colours and scents: "sofa, cream", "candle vanilla". */
const isEdible = (category: Category) => ["groceries", "coffee", "alcohol", "dining"].includes(category);

function takesOver(head: Match, next: Match, words: string[]): boolean {
  const between = words.slice(head.end, next.start);
  if (between.at(-1) === "and" && between.length === 1 && head.product.durable) return false;
  if (next.isAccessory) return true;
  if (isEdible(next.product.category) && !isEdible(head.product.category)) return false;
  if (isEdible(head.product.category))
    return between.length < KEYWORD_GAP || !isEdible(next.product.category);
  return between.length < KEYWORD_GAP && !between.some((word) => SPECIFICATION.test(word));
}

/** A weak word such as "case" is sure enough straight after a sure one: "laptop stand". */
function headOf(words: string[], matches: Match[]): Match | undefined {
  let head: Match | undefined;
  for (const match of matches) {
    const counts = match.strength === "noun" || (match.isAccessory && head?.product.durable);
    if (counts && (!head || takesOver(head, match, words))) head = match;
  }
  return head;
}

/** "Elden Ring - PS5" is a game, though the only word that we know is a console. */
function isGameTitle(words: string[]): boolean {
  const platform = findTerms(words).find((match) => match.product.kind === "game console");
  if (!platform || words.includes("console")) return false;
  return words.slice(0, platform.start).some((word) => !BEFORE_A_CONSOLE.test(word));
}

function inContext(product: Product, title: string): Product | null {
  if (product.kind === "game console" && isGameTitle(wordsOf(title))) return productOfTerm("video game");
  const petKind = SOLD_FOR_PETS_TOO.get(product.family);
  return petKind && FOR_PETS.test(title) && !NOT_FOR_PETS.test(title) ? productOfTerm(petKind) : product;
}

/** What a shop title or a receipt line is selling. Null when none of its words is known. */
export function classifyProduct(text: string): Product | null {
  const title = text.slice(0, MAX_TITLE_LENGTH);
  const clauses = title.split(CLAUSE_BREAK).map((clause) => {
    const words = wordsOf(clause);
    return { words, matches: findTerms(words) };
  });
  const all = clauses.flatMap(({ matches }) => matches);
  const heads = clauses.map(({ words, matches }) => headOf(words, matches));
  const weak = clauses.map(({ matches }) => matches.findLast((match) => match.strength === "weak"));
  const best =
    all.find((match) => match.strength === "decisive") ??
    // "Case for iPhone": a leading accessory is the thing sold, however sure the words after it.
    (!heads[0] && weak[0]?.isAccessory ? weak[0] : undefined) ??
    heads.find(Boolean) ??
    weak.find(Boolean) ??
    all[0];
  return best ? inContext(best.product, title) : null;
}

/** Every kind and family that a sentence names. In "no more shoes", unlike a title, all shoes are meant. */
export function mentionedProducts(sentence: string): Product[] {
  const products = sentence.split(/[,;.:]/).flatMap((clause) => {
    const words = wordsOf(clause);
    return findTerms(words)
      .filter((match) => match.strength !== "brand")
      .map((match) => familyNamed(words.slice(match.start, match.end)) ?? match.product);
  });
  return [...new Set(products)];
}
