// The one notation for lists of words. Commas and line breaks separate entries, and in a list of groups,
// semicolons and line breaks separate the groups. A mark before an entry says how it counts: `=` only as the
// whole text, and a table may define others. In a list that becomes a pattern, `*` is the rest of a word, `…`
// is a few words of anything, a full stop is itself, and the rest is as in a regular expression.
import { fold, LIGATURES } from "./text";

/** Not the comma of `{1,3}` or of `[,;]`. */
const SEPARATOR = /,(?!\d*}|[^[\]]{0,20}])|\n/;

export const listOf = (list: string): string[] =>
  list
    .split(SEPARATOR)
    .map((entry) => entry.trim())
    .filter(Boolean);

export const groupsOf = (list: string): string[][] =>
  list
    .split(/[;\n]/)
    .map(listOf)
    .filter((group) => group.length > 0);

export const wordSet = (list: string): ReadonlySet<string> => new Set(listOf(list));

/** Chinese, Japanese and Korean run their words together, so only these letters make a word go on. */
const LETTER = "[a-zß-öø-ɏͰ-ӿא-ת]";

// A number may touch a word, as in "VAT20%". With letters on its other side it is a code, as in "2K4ATM5B".
export const WORD_START = String.raw`(?:(?!${LETTER})|(?<!${LETTER}\d{0,4}))`;
export const WORD_END = String.raw`(?:(?<!${LETTER})|(?!\d{0,4}${LETTER}))`;

function patternOf(entry: string): string {
  if (entry.startsWith("=")) return `^${patternOf(entry.slice(1))}$`;
  return fold(entry)
    .replace(/[ßæ]/g, (letter) => `(${letter}|${LIGATURES[letter]})`)
    .replaceAll(".", "\\.")
    .replace(/\((?!\?)/g, "(?:")
    .replaceAll("*", `${LETTER}{0,30}`)
    .replaceAll("…", "[^!?|]{0,60}?");
}

/** The source of a pattern for folded text. Longer entries are tried first. */
export function anyOf(list: string): string {
  const entries = listOf(list).sort((a, b) => b.length - a.length);
  return `(?:${entries.map(patternOf).join("|")})`;
}

/** Matches an entry as whole words, anywhere. */
export const phrases = (list: string): RegExp => new RegExp(WORD_START + anyOf(list) + WORD_END);

/** Matches text that starts with an entry. */
export const opening = (list: string): RegExp => new RegExp(`^${anyOf(list)}${WORD_END}`);

/** Matches text that is nothing but an entry, and perhaps a colon. */
export const exactly = (list: string): RegExp => new RegExp(`^${anyOf(list)}[ .:!]{0,3}$`);
