const UNITS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";

const VALUES = new Map([
  ...UNITS.split(" ").map((word, index) => [word, index] as const),
  ...TENS.split(" ").map((word, index) => [word, (index + 2) * 10] as const),
]);

const WORD = `(?:${[...VALUES.keys()].join("|")}|hundred|thousand|grand)\\b`;
const SPELLED_NUMBER = new RegExp(
  `(?<!\\d ?)\\b(?:a (?=hundred|thousand|grand)|(?!grand))${WORD}(?:(?:[ -]|(?<=hundred|thousand) and )${WORD}){0,6}`,
  "gi",
);
const MONEY_FOLLOWS = /^ (?:dollars?|bucks|euros?|pounds|quid|(?:a|per|each) (?:day|week|month|year))\b/i;
/** In a sentence that has a sum already: "$50 for the garden and seventy-five for lunches". */
const PURPOSE_FOLLOWS = /^ (?:for|on) /i;
const HOLDS_A_SUM = /[$€£]|\b(?:dollars|bucks|euros|pounds|quid|hundred)\b/i;
const LARGE = /hundred|thousand|grand/i;

function numberOf(spelled: string): number {
  let thousands = 0;
  let rest = 0;
  for (const word of spelled.toLowerCase().split(/[ -]/)) {
    if (word === "hundred") rest = (rest || 1) * 100;
    else if (LARGE.test(word)) [thousands, rest] = [(rest || 1) * 1000, 0];
    else rest += VALUES.get(word) ?? 0;
  }
  return thousands + rest;
}

/** "two hundred a month" → "200 a month". "Two pairs of shoes" and "one a month" stay as they are. */
export function withDigits(text: string): string {
  const holdsASum = HOLDS_A_SUM.test(text);
  return text.replace(SPELLED_NUMBER, (spelled: string, index: number) => {
    const value = numberOf(spelled);
    const after = text.slice(index + spelled.length);
    const isMoney =
      LARGE.test(spelled) ||
      (value >= 5 && MONEY_FOLLOWS.test(after)) ||
      (value >= 10 && holdsASum && PURPOSE_FOLLOWS.test(after));
    return isMoney ? String(value) : spelled;
  });
}
