const NOT_ASCII = /[^ -~]/;
const MAY_HAVE_ACCENT = /[\u00c0-\u04ff\u1e00-\u1fff’]/g;
const ACCENTS = /[\u0300-\u036f]/g;
const WORD = /[\p{L}\p{N}\p{M}]+/gu;
/** Letters whose stroke Unicode does not count as an accent. */
const STROKED: Record<string, string> = { ł: "l", ø: "o", đ: "d", ı: "i", "’": "'" };

/** Letters that stand for two. */
export const LIGATURES: Record<string, string> = { ß: "ss", æ: "ae" };

export const isAscii = (text: string): boolean => !NOT_ASCII.test(text);

function foldLetter(letter: string): string {
  const bare = letter.normalize("NFD").replace(ACCENTS, "").toLowerCase();
  return STROKED[bare] ?? (bare.length === 1 ? bare : letter);
}

/** Lower case without accents, and of the same length, so that a match in it also locates the original. */
export const fold = (text: string): string => text.replace(MAY_HAVE_ACCENT, foldLetter).toLowerCase();

/** "Straße 5, Débit (€)" → ["strasse", "5", "debit"] */
export function wordsOf(text: string): string[] {
  if (isAscii(text)) return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const folded = fold(text.normalize("NFKC")).replace(ACCENTS, "");
  return folded.replace(/[ßæ]/g, (letter) => LIGATURES[letter] ?? letter).match(WORD) ?? [];
}

/** Only the words, with a space between them. */
export const simplify = (text: string): string => wordsOf(text).join(" ");

/** Only the letters and digits, for comparing names. */
export const squash = (text: string): string => wordsOf(text).join("");

/** Whether `phrase` occurs in `words`, unbroken and in order. */
export const hasPhrase = (words: string[], phrase: string[]): boolean =>
  phrase.length > 0 && words.some((_, start) => phrase.every((word, i) => words[start + i] === word));
