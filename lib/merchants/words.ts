const MARKS = /\p{M}/gu;
const APOSTROPHES = /['’`´]/g;
const NOT_A_WORD = /[^\p{L}\p{N}]+/u;
const UNACCENTED: Record<string, string> = { ß: "ss", ø: "o", æ: "ae", ł: "l", đ: "d" };
const SPECIAL_LETTERS = /[ßøæłđ]/g;

/** "Café Zoë's" → ["cafe", "zoes"]: the form in which names are compared. */
export function wordsOf(text: string): string[] {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(MARKS, "")
    .replace(APOSTROPHES, "")
    .replace(SPECIAL_LETTERS, (letter) => UNACCENTED[letter] ?? letter)
    .split(NOT_A_WORD)
    .filter(Boolean);
}

export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export const LEGAL_FORMS =
  wordSet(`inc incorporated llc llp ltd limited plc corp corporation co company gmbh mbh kg ag ug ohg
  bv nv sa sas sarl srl spa sl slu ab oy oyj aps pty pte ltda lda sca cie`);

const FILLER = wordSet("the and et und of a an de du la le el www com net org io uk");

/** The words that tell one merchant from another. */
export function significantWords(name: string): string[] {
  const words = wordsOf(name);
  const kept = words.filter((word, index) => !FILLER.has(word) && !(index > 0 && LEGAL_FORMS.has(word)));
  return kept.length > 0 ? kept : words;
}
