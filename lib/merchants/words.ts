const NOT_ASCII = /[^ -~]/;
const LATIN_ACCENTS = /[\u0300-\u036f]/g;
const APOSTROPHES = /['’`´]/g;
const NOT_A_WORD = /[^\p{L}\p{N}\p{M}]+/gu;
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", ø: "o", æ: "ae", ł: "l", ı: "i", đ: "d" };
const ODD_LETTERS = /[ßøæłıđ]/g;

export const isAscii = (text: string): boolean => !NOT_ASCII.test(text);

function withoutAccents(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(LATIN_ACCENTS, "")
    .normalize("NFC")
    .replace(ODD_LETTERS, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Lower-case words without accents or punctuation: "Débit (€)" → "debit". */
export function fold(text: string): string {
  return (isAscii(text) ? text.toLowerCase() : withoutAccents(text)).replace(NOT_A_WORD, " ").trim();
}

/** "Café Zoë's" → ["cafe", "zoes"]: the form in which names are compared. */
export const wordsOf = (text: string): string[] =>
  fold(text.replace(APOSTROPHES, "")).split(" ").filter(Boolean);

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
