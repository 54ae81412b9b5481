import { listOf, wordSet } from "@/lib/base/word-list";
import { CATEGORIES, type Category } from "@/lib/catalog/categories";
import { categoriesByWord } from "@/lib/catalog/category-words";
import { NOT_TRADES, TRADE_WORDS } from "./trade-words";
import { lookupKey, nameWords } from "./words";

export interface Trade {
  category: Category;
  isWeak: boolean;
}

const LONGEST_PHRASE_WORDS = 3;
/** Fewer letters of a word could begin or end anything. */
const SHORTEST_CUT_WORD = 4;
const SHORTEST_ENDING = 5;
const SHORTEST_BEGINNING = 6;
const SHORTEST_OTHER_PART = 3;
const LONGEST_WORD = 30;
/** No terminal cuts a name shorter than this. */
const SHORTEST_CUT_NAME = 15;

/** Before one of these a word names a place: "Church Street", "Market Square". */
const PLACE_NOUNS = wordSet(
  `street, st, road, rd, avenue, ave, lane, ln, square, sq, hill, drive, blvd, way, row, creek, valley`,
);
/** Romance languages put the trade first, and what follows is only a name: "Farmacia del Teatro". */
const BEFORE_A_NAME = wordSet("de, del, della, di, du, des, do, da, la, le, el, am, an, im, zum, zur");

const keyOf = (words: string[]) => words.map(lookupKey).join(" ");
/** "Fish & Chips" and "fish and chips" are one phrase. */
const phraseWords = (text: string) => nameWords(text).filter((word) => word !== "and");

const trades = new Map<string, Trade | null>();
for (const [word, category] of categoriesByWord("trades"))
  trades.set(lookupKey(word), { category, isWeak: false });
for (const category of CATEGORIES) {
  for (const entry of listOf(TRADE_WORDS[category] ?? "")) {
    trades.set(keyOf(phraseWords(entry)), { category, isWeak: entry.startsWith("~") });
  }
}
for (const entry of listOf(NOT_TRADES)) trades.set(keyOf(phraseWords(entry)), null);

/** By the beginning of a word, the trade that all such words share. */
const beginnings = new Map<string, Category | null>();
for (const [word, trade] of trades) {
  if (!trade || word.includes(" ")) continue;
  for (let end = SHORTEST_CUT_WORD; end < word.length; end++) {
    const other = beginnings.get(word.slice(0, end));
    beginnings.set(
      word.slice(0, end),
      other === undefined || other === trade.category ? trade.category : null,
    );
  }
}

function strongWord(key: string): Category | null {
  const trade = trades.get(key);
  return trade && !trade.isWeak ? trade.category : null;
}

/** "Stadtbäckerei", "JOESPIZZA", "Zahnarztpraxis". */
function inCompound(key: string): Category | null {
  if (key.length > LONGEST_WORD) return null;
  for (let start = SHORTEST_OTHER_PART; start <= key.length - SHORTEST_ENDING; start++) {
    const category = strongWord(key.slice(start));
    if (category) return category;
  }
  for (let end = key.length - SHORTEST_OTHER_PART; end >= SHORTEST_BEGINNING; end--) {
    const category = strongWord(key.slice(0, end));
    if (category) return category;
  }
  return null;
}

/** The phrase that begins at `start`, and how many words it takes. */
function phraseAt(words: string[], start: number, mayBeCut: boolean): [Trade | null, number] {
  for (let length = Math.min(LONGEST_PHRASE_WORDS, words.length - start); length > 0; length--) {
    const trade = trades.get(keyOf(words.slice(start, start + length)));
    if (trade !== undefined) return [trade, length];
  }
  const key = lookupKey(words[start] ?? "");
  const isCut = mayBeCut && start === words.length - 1;
  const category = (isCut ? beginnings.get(key) : null) ?? inCompound(key);
  return [category ? { category, isWeak: false } : null, 1];
}

function outweighs(later: Trade, earlier: Trade | null): boolean {
  if (!earlier || !later.isWeak) return true;
  // A "Thai Cafe" serves meals.
  return earlier.isWeak && !(later.category === "coffee" && earlier.category === "dining");
}

/** The trade that a name's words suggest. English puts it last: a "Coffee Table Bookshop" sells books. */
export function likelyTrade(name: string): Trade | null {
  const words = phraseWords(name);
  let best: Trade | null = null;
  for (let start = 0; start < words.length; ) {
    const [trade, length] = phraseAt(words, start, name.length >= SHORTEST_CUT_NAME);
    const next = words[start + length] ?? "";
    if (trade && start === 0 && BEFORE_A_NAME.has(next)) return trade;
    if (trade && !PLACE_NOUNS.has(next) && outweighs(trade, best)) best = trade;
    start += length;
  }
  return best;
}

export const isTradeWord = (word: string): boolean => Boolean(trades.get(lookupKey(word)));
