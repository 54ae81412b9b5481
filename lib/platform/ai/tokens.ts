/**
 * Tokens a character, by script. Each is a little above the worst of the Qwen 3, Gemma 3, Llama 3.1 and o200k
 * tokenizers on sample text. A space before a word is part of the word's first token.
 */
const RATES: [run: RegExp, tokens: number][] = [
  [/ (?=\p{L})/u, 0],
  [/[A-Z]?[a-z]+/u, 0.41],
  [/[A-Z]+/u, 0.7],
  [/[!-/:-@[-`{-~]+/u, 0.55],
  [/[\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Thai}]+/u, 0.7],
  [/[\p{sc=Hiragana}\p{sc=Katakana}ー]+|\p{sc=Latin}/u, 1],
  [/[\p{sc=Han}\p{sc=Hangul}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Devanagari}]+/u, 1.3],
];

const RUN = new RegExp(`${RATES.map(([{ source }]) => `(${source})`).join("|")}|.`, "gsu");

/** An estimate that errs high, since a compatible server's tokenizer is unknown. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const [run, ...groups] of text.matchAll(RUN)) {
    const rate = RATES[groups.findIndex(Boolean)]?.[1];
    // Digits, symbols and rarer scripts can take a token for each byte.
    tokens += rate === undefined ? Buffer.byteLength(run) : Math.ceil(run.length * rate);
  }
  return tokens;
}

/** For our own instructions and schemas. They are common English, for which the estimate above is twice too high. */
export const estimateInstructionTokens = (text: string): number => Math.ceil(text.length / 3.5);
