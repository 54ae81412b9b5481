/** Plurals that mean something else in the singular, as "glasses" and "glass" do. */
const OWN_MEANING = new Set(
  `apples beats blinds boxers briefs chips darts flats glasses greens heels news pumps shorts slides
   spirits tights trainers weights windows`.split(/\s+/),
);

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
function stem(word: string): string {
  const irregular = IRREGULAR.get(word);
  if (irregular) return irregular;
  if (word.length < 4 || OWN_MEANING.has(word)) return word;
  if (word.length > 4 && /ies?$/.test(word)) return word.replace(/ies?$/, "y");
  return word.replace(/(ch|sh|x|ss|o)es?$/, "$1").replace(/([^sui\d])s$/, "$1");
}

/** The words of a text in a form fit for comparing: lower case, unaccented and singular. */
export function wordsOf(text: string): string[] {
  const plain = text
    .replace(/[®™]/g, " ")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’]s\b|['’]|\p{M}/gu, "")
    .replaceAll("&", " and ");
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map(stem);
}

/** Splits a comma-separated list, as the vocabulary writes them. */
export const listOf = (text: string): string[] =>
  text
    .split(",")
    .map((entry) => entry.trim())
    .filter(Boolean);

/** Whether `phrase` occurs in `words`, unbroken and in order. */
export const hasPhrase = (words: string[], phrase: string[]): boolean =>
  phrase.length > 0 && words.some((_, start) => phrase.every((word, i) => words[start + i] === word));
