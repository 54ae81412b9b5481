const STROKED: Record<string, string> = { ł: "l", Ł: "L", ø: "o", Ø: "O", æ: "a", Æ: "A", ß: "s", "’": "'" };
const ACCENTED = /[\u00c0-\u024f’]/g;

const stripAccents = (text: string) =>
  text.replace(ACCENTED, (letter) => STROKED[letter] ?? letter.normalize("NFD").charAt(0));

/** Lower case without accents, and of the same length, so that a match in it also locates the original. */
export const fold = (text: string): string => stripAccents(text).toLowerCase();

/** Only the letters and digits, for comparing names. */
export const squash = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, "");

export const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Compiles a vocabulary into a pattern source for folded text. Entries are separated by commas or line
 * breaks, and longer ones are tried first. `*` is the rest of a word, `…` is a few words of anything,
 * and `(a|b)` and `?` are as in a regular expression.
 */
export function anyOf(vocabulary: string): string {
  const entries = stripAccents(vocabulary)
    .split(/[,\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((entry) =>
      entry
        .replaceAll(".", "\\.")
        .replaceAll("(", "(?:")
        .replaceAll("*", "[a-z]{0,20}")
        .replaceAll("…", "[^!?|]{0,60}?"),
    );
  return `(?:${entries.join("|")})`;
}

// Japanese has no spaces, so only Latin letters make a word go on.
export const WORD_START = "(?:(?<![a-z])|(?![a-z]))";
export const WORD_END = "(?:(?![a-z])|(?<![a-z]))";

/** Matches an entry as whole words, anywhere. */
export const phrases = (vocabulary: string): RegExp => new RegExp(WORD_START + anyOf(vocabulary) + WORD_END);

/** Matches text that starts with an entry. */
export const opening = (vocabulary: string): RegExp => new RegExp(`^${anyOf(vocabulary)}${WORD_END}`);

/** Matches text that is nothing but an entry, and perhaps a colon. */
export const exactly = (vocabulary: string): RegExp => new RegExp(`^${anyOf(vocabulary)}[ .:!]{0,3}$`);
