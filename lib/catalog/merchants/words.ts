import { wordsOf } from "@/lib/base/text";
import { wordSet } from "@/lib/base/word-list";

/** "Café Zoë's" → ["cafe", "zoes"]: the form in which names are compared. */
export const nameWords = (text: string): string[] => wordsOf(text.replace(/['’`´]/g, ""));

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
