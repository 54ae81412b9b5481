import { wordsOf } from "@/lib/base/text";
import { wordSet } from "@/lib/base/word-list";

/** Plurals that mean something else in the singular, as "glasses" and "glass" do. */
const OWN_MEANING =
  wordSet(`apples, beats, blinds, boxers, briefs, chips, darts, flats, glasses, greens, heels, laces, news, pumps, shorts, slides
  spirits, tights, trainers, weights, windows`);

const IRREGULAR = new Map([
  ["children", "child"],
  ["knives", "knife"],
  ["lenses", "lens"],
  ["loaves", "loaf"],
  ["mice", "mouse"],
  ["scarves", "scarf"],
  ["shelves", "shelf"],
  ["bookshelves", "bookshelf"],
  ["tvs", "tv"],
  ["pcs", "pcs"],
  ["lens", "lens"],
  ["skis", "ski"],
  ["bikinis", "bikini"],
]);

/** A form that a word's singular and plural share. Not always a word itself: "cookies" gives "cooky". */
export function stem(word: string): string {
  const irregular = IRREGULAR.get(word);
  if (irregular) return irregular;
  if (word.length < 4 || OWN_MEANING.has(word)) return word;
  if (word.length > 4 && /ies?$/.test(word)) return word.replace(/ies?$/, "y");
  return word.replace(/(ch|sh|x|ss|o)es?$/, "$1").replace(/([^sui\d])s$/, "$1");
}

/** The words of a title or a sentence, in the singular. */
export function stemsOf(text: string): string[] {
  const plain = text.replace(/[®™]/g, " ").replace(/['’]s\b|['’]/gi, "");
  return wordsOf(plain.replaceAll("&", " and ")).map(stem);
}

/** Equal for a name in the singular and in the plural. */
export const keyOf = (name: string): string => stemsOf(name).join(" ");
