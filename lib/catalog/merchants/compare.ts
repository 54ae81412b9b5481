import { wordSet } from "@/lib/base/word-list";
import { type Brand, tradeOfWord } from "./known";
import { type Merchant, merchantFromName } from "./merchant";
import { significantWords } from "./words";

/** `related` is two brands of one company; `similar` is a resemblance that proves nothing. */
export type Likeness = "same" | "related" | "similar" | "different";

/** So many names hold one of these that sharing it says nothing. */
const COMMON_WORDS =
  wordSet(`shop, shops, store, stores, online, services, service, group, international, global, direct, supply, goods, center
  centre, house, company, city, town, village, corner, main, street, st, avenue, road, park, north, south, east
  west, central, union, new, old, big, little, great, good, best, first, blue, green, red, black, white, golden
  royal, grand, sun, star, american, national, united, local, urban, fresh, daily, my, mr, los, las, bank, banque
  credit, debit, payment`);
export const isDistinctive = (word: string) =>
  word.length >= 3 && !COMMON_WORDS.has(word) && !tradeOfWord(word);

/** Terminals cut names short; fewer letters than this could begin any name. */
const SHORTEST_CUT_NAME = 8;

function keepsLettersOf(short: string, long: string): boolean {
  let found = 0;
  for (const letter of long) if (letter === short[found]) found++;
  return found === short.length;
}

/** "mkt" for "market", "roast" for "roasters", "joes" for "joe". */
function abbreviates(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (long.startsWith(short)) return true;
  if (short.length < 3 || short[0] !== long[0] || /[aiou]/.test(short.slice(1))) return false;
  return keepsLettersOf(short, long);
}

/** Two names that begin alike share this many letters. */
const SHARED_START = 4;

/** A terminal's one word for a name: "urbanoutftrs", or "ebaycommerceuk" for eBay. */
function isSqueezed([word = "", ...others]: string[], name: string[]): boolean {
  const [whole, start] = [name.join(""), word.slice(0, SHARED_START)];
  if (others.length > 0 || word.length < SHORTEST_CUT_NAME || !whole.startsWith(start)) return false;
  return keepsLettersOf(word, whole) || (word.startsWith(whole) && name.some(isDistinctive));
}

function beginsWith(long: string[], short: string[]): boolean {
  const [longText, shortText] = [long.join(""), short.join("")];
  if (!longText.startsWith(shortText)) return false;
  const endsAtWord = long.some((_, index) => long.slice(0, index + 1).join("") === shortText);
  if (!endsAtWord) return shortText.length >= SHORTEST_CUT_NAME;
  return short.length >= 2 || short.some(isDistinctive);
}

function agreesWordByWord(a: string[], b: string[]): boolean {
  const length = Math.min(a.length, b.length);
  const pairs = a.slice(0, length).map((word, index) => [word, b[index] ?? ""] as const);
  return (
    length >= 2 &&
    pairs.every(([x, y], index) => abbreviates(x, y) && (index > 0 || Math.min(x.length, y.length) >= 3))
  );
}

const initials = (words: string[]) => words.map((word) => word[0]).join("");

function compareWords(a: string[], b: string[], tradesDiffer: boolean): Likeness {
  if (a[0] === `the${b.join("")}` || b[0] === `the${a.join("")}`) return "same";
  if (beginsWith(a, b) || beginsWith(b, a) || agreesWordByWord(a, b)) return "same";
  const shared = a.filter((word) => b.includes(word));
  const sharesName = shared.some(isDistinctive);
  if (tradesDiffer) return "different";
  if (sharesName && shared.length >= 2) return "same";
  const isAcronym = (a.length >= 3 && initials(a) === b[0]) || (b.length >= 3 && initials(b) === a[0]);
  const runsTogether = (words: string[], other: string[]) =>
    words.some((word) => word.length >= 5 && isDistinctive(word) && other.join("").includes(word));
  const isRunTogether = runsTogether(a, b) || runsTogether(b, a) || isSqueezed(a, b) || isSqueezed(b, a);
  return sharesName || isAcronym || isRunTogether ? "similar" : "different";
}

const sharesLetters = (words: string[], key: string) =>
  words.some((word) => word.length >= 3 && key.includes(word));

/** A quick test that every resemblance passes. Matching compares millions of strangers. */
const couldResemble = (a: Merchant, b: Merchant) =>
  a.words[0]?.[0] === b.words[0]?.[0] || sharesLetters(a.words, b.key) || sharesLetters(b.words, a.key);

/** A platform leaves the seller few letters, and may run them into the city, so a resemblance is enough. */
function sellsThrough(merchant: Merchant, platform: Merchant): boolean {
  if (platform.seller === null) return false;
  return compareWords(merchant.words, significantWords(platform.seller), false) !== "different";
}

const areOneCompany = (a: Brand | null, b: Brand | null) => Boolean(a?.family) && a?.family === b?.family;

export function compareMerchants(a: Merchant, b: Merchant): Likeness {
  if (a.isUnnamed || b.isUnnamed) return "different";
  if (a.key === b.key) return "same";
  if (sellsThrough(a, b) || sellsThrough(b, a)) return "same";
  if (areOneCompany(a.storefront, b.brand) || areOneCompany(b.storefront, a.brand)) return "related";
  if (a.brand && b.brand) return areOneCompany(a.brand, b.brand) ? "related" : "different";
  if (!couldResemble(a, b)) return "different";
  const tradesDiffer = a.category !== null && b.category !== null && a.category !== b.category;
  const likeness = compareWords(a.words, b.words, tradesDiffer);
  if (!a.brand && !b.brand) return likeness;
  // One name was recognised and the other was not: "Delta Dental" only begins like Delta.
  if (tradesDiffer) return "different";
  const [brand, other] = a.brand ? [a, b] : [b, a];
  return likeness === "same" && other.key.length > brand.key.length ? "related" : likeness;
}

/** Whether two names, as people or receipts write them, are one merchant's. */
export function sameMerchant(a: string, b: string): boolean {
  return compareMerchants(merchantFromName(a), merchantFromName(b)) === "same";
}
