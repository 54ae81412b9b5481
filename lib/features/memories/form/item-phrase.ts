import type { Category } from "@/lib/catalog/categories";
import type { Merchant } from "@/lib/catalog/merchants";
import { titleCase } from "@/lib/catalog/merchants/clean-descriptor";
import { classifyProduct } from "@/lib/catalog/products/classify";

const LONGEST_TITLE = 200;
const CLAUSE_END = /[,;|([–—•…]|\.{3}|:\s|\s[-+/]\s|\s(?:for|with|without|featuring|compatible|by)\s/i;
const SIZE_OR_COUNT =
  /^(?:[\d./x×-]+(?:["”']|[a-z]{1,4}|-?(?:pack|count|piece|inch))?|pack|count|oz|inch|in\.|qty)$/i;
const DANGLING = /^(?:and|&|of|the|a|in|to|on|-)$/i;
const PLAIN_WORD = /^\p{L}{4,}$/u;
const PLAIN_CAPITAL = /^\p{Lu}\p{Ll}+$/u;
/** Their words are mostly titles and model names, whose capitals mean something. */
const KEEPS_CAPITALS: (Category | null)[] = [
  "books",
  "entertainment",
  "subscriptions",
  "electronics",
  "travel",
];
const WORDS_FOR_EACH_OF_SEVERAL = 2;
/** The words that "and more" takes. */
const AND_ANOTHER = 2;

export const splitWords = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** Where the words that name the thing end. Shop titles bury it among brands and keywords. */
function headEnd(words: string[], kind: string): number | null {
  const namesIt = (some: string[]) => classifyProduct(some.join(" "))?.kind === kind;
  const first = words.findIndex((_, index) => namesIt(words.slice(0, index + 1)));
  if (first < 0) return null;
  const end = words.findLastIndex((word, index) => index === first || (index > first && namesIt([word]))) + 1;
  // One last plain word is the head itself: a sink drain is not a sink.
  const isFollowedByHead = end === words.length - 1 && PLAIN_WORD.test(words[end] ?? "");
  return isFollowedByHead ? end + 1 : end;
}

function trimDangling(words: string[]): string[] {
  const isWord = (word: string) => !DANGLING.test(word);
  return words.slice(Math.max(0, words.findIndex(isWord)), words.findLastIndex(isWord) + 1);
}

/** At most `most` words, ending in those that name the thing if it is one that we know. */
function cutDown(all: string[], most: number, kind: string | undefined): string[] {
  if (all.length <= most) return all;
  const end = kind ? headEnd(all, kind) : null;
  const named = all.slice(0, Math.max(end ?? all.length, most)).filter((word) => !SIZE_OR_COUNT.test(word));
  return trimDangling(end === null ? named.slice(0, most) : named.slice(-most));
}

/** "FORIO Brushed Nickel Bathroom Faucet 3 Hole, 8 Inch" in two words is "bathroom faucet". */
function shorten(title: string, most: number, merchant: Merchant): string[] {
  const [clause = ""] = title
    .slice(0, LONGEST_TITLE)
    .replace(/^[\s[(]+/, "")
    .split(CLAUSE_END);
  const all = splitWords(clause === clause.toUpperCase() ? titleCase(clause) : clause);
  const product = classifyProduct(title);
  const words = cutDown(all, most, product?.kind);
  if (!product || [product.category, merchant.category].some((category) => KEEPS_CAPITALS.includes(category)))
    return words;
  return words.map((word, index) => {
    const mayBeBrand = (index === 0 && word === all[0] && all.length > 2) || merchant.name.includes(word);
    return !mayBeBrand && PLAIN_CAPITAL.test(word) ? word.toLowerCase() : word;
  });
}

/** One item among several. A name that we do not understand is kept whole: "Cacio e" says nothing. */
function briefly(title: string, room: number, merchant: Merchant): string[] {
  if (classifyProduct(title)) return shorten(title, Math.min(WORDS_FOR_EACH_OF_SEVERAL, room), merchant);
  const whole = shorten(title, Number.POSITIVE_INFINITY, merchant);
  return whole.length <= room ? whole : [];
}

/** What was bought, in at most `most` words taken from the items' own names, dearest first. */
export function itemPhrase(titles: string[], most: number, merchant: Merchant): string[] {
  const [first, ...others] = [...new Set(titles)];
  if (first === undefined) return [];
  if (others.length === 0 || most < WORDS_FOR_EACH_OF_SEVERAL + AND_ANOTHER)
    return shorten(first, most, merchant);
  const lead = briefly(first, most - AND_ANOTHER, merchant);
  if (lead.length === 0) return shorten(first, most, merchant);
  const second = others.length === 1 ? briefly(others[0] ?? "", most - lead.length - 1, merchant) : [];
  const isNew = second.length > 0 && second.at(-1)?.toLowerCase() !== lead.at(-1)?.toLowerCase();
  return [...lead, "and", ...(isNew ? second : ["more"])];
}
