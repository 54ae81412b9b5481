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
const LEADING_NOTE = /^\s*[[(【][^\])】]{0,30}[\])】]\s*(?=\S)/;
const BRAND_FIRST = /^(\S+(?: \S+)?)(?:[,:]| [|–—-]) (.+)/;
const ACCENTED = /[À-ÿ]/;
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

/** "USB C", "vitamin D" and "crème brûlée" mean nothing in halves. */
const goTogether = (first = "", second = "") =>
  first !== "" && (/^\p{Lu}$/u.test(second) || (ACCENTED.test(first) && ACCENTED.test(second)));

/** The last `most` words. A pair that this would part is kept if there is room, and else left out. */
function lastWords(words: string[], most: number, room: number): string[] {
  const start = Math.max(0, words.length - most);
  if (!goTogether(words[start - 1], words[start])) return words.slice(start);
  return words.slice(most < room ? start - 1 : Math.min(start + 1, words.length - 1));
}

/** About `most` words and never more than `room`, ending in those that name the thing if it is one that we know. */
function cutDown(all: string[], most: number, room: number, kind: string | undefined): string[] {
  if (all.length <= most) return all;
  const end = kind ? headEnd(all, kind) : null;
  const named = all.slice(0, Math.max(end ?? all.length, most)).filter((word) => !SIZE_OR_COUNT.test(word));
  return trimDangling(end === null ? named.slice(0, most) : lastWords(named, most, room));
}

const firstClause = (text: string) => text.replace(/^[\s[(]+/, "").split(CLAUSE_END)[0] ?? "";

/** The first clause, unless that is only a brand: "Sony - Wireless Headphones - Black". */
function namingClause(title: string, kind: string | undefined): string {
  const text = title.slice(0, LONGEST_TITLE).replace(LEADING_NOTE, "").replace(/[®™]/g, "");
  const [, brand = "", rest = ""] = BRAND_FIRST.exec(text) ?? [];
  const namesIt = (part: string) => kind !== undefined && classifyProduct(part)?.kind === kind;
  const isBrandFirst = namesIt(firstClause(rest)) && !namesIt(brand);
  return isBrandFirst ? `${brand} ${firstClause(rest)}` : firstClause(text);
}

/** "FORIO Brushed Nickel Bathroom Faucet 3 Hole, 8 Inch" in two words is "bathroom faucet". */
function shorten(title: string, most: number, merchant: Merchant, room = most): string[] {
  const product = classifyProduct(title);
  const clause = namingClause(title, product?.kind);
  const all = splitWords(clause === clause.toUpperCase() ? titleCase(clause) : clause);
  const words = cutDown(all, most, room, product?.kind);
  if (!product || [product.category, merchant.category].some((category) => KEEPS_CAPITALS.includes(category)))
    return words;
  return words.map((word, index) => {
    const mayBeBrand = (index === 0 && word === all[0] && all.length > 2) || merchant.name.includes(word);
    return !mayBeBrand && PLAIN_CAPITAL.test(word) ? word.toLowerCase() : word;
  });
}

/** One item among several. A name that we do not understand is kept whole: "Cacio e" says nothing. */
function briefly(title: string, room: number, merchant: Merchant): string[] {
  if (classifyProduct(title))
    return shorten(title, Math.min(WORDS_FOR_EACH_OF_SEVERAL, room), merchant, room);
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
