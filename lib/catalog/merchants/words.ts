import { wordsOf } from "@/lib/base/text";
import { wordSet } from "@/lib/base/word-list";

/** "Café Zoë's" → ["cafe", "zoes"]: the form in which names are compared. */
export const nameWords = (text: string): string[] => wordsOf(text.replace(/['’`´]/g, ""));

/** One token of a name, such as "A&W", as one word. */
export const wordOf = (token = ""): string => nameWords(token).join("");

export const LEGAL_FORMS =
  wordSet(`inc, incorporated, llc, llp, ltd, limited, plc, corp, corporation, co, company, gmbh, mbh, kg, ag, ug, ohg, bv, nv
  sa, sas, sarl, srl, spa, sl, slu, ab, oy, oyj, aps, pty, pte, ltda, lda, sca, cie`);

const FILLER = wordSet("the, and, et, und, of, a, an, de, du, la, le, el, www, com, net, org, io, uk");

/** The words that tell one merchant from another. */
export function significantWords(name: string): string[] {
  const words = nameWords(name);
  const kept = words.filter((word, index) => !FILLER.has(word) && !(index > 0 && LEGAL_FORMS.has(word)));
  return kept.length > 0 ? kept : words;
}

/** Banks write "Bäckerei" as "BAECKEREI" or "BACKEREI", so tables are searched by a form that the two share. */
export const lookupKey = (word: string): string => word.replace(/([aou])e(?=.)/g, "$1");

/** "The Crust & Crumb" and "CRUST AND CRUMB" have the same words. */
export const chainWords = (name: string): string[] =>
  nameWords(name).filter((word, index) => word !== "and" && !(index === 0 && word === "the"));

export const chainKey = (name: string): string => lookupKey(chainWords(name).join(""));
