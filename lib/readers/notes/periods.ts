import type { Period } from "@/lib/catalog/rules/types";

const EACH = String.raw`(?:\b(?:a|per|each|every|this|the|any|one)(?: calendar| whole| given)? |/ ?)`;

/** Longer phrases come first: "every two weeks" is not "weekly". */
const PATTERNS: [Period, string][] = [
  [
    "fortnight",
    String.raw`${EACH}fortnight\b|\b(?:fortnightly|bi-?weekly|every (?:two|2|other) (?:weeks?|\w{3,6}day))\b`,
  ],
  [
    "quarter",
    String.raw`${EACH}(?:quarter|qtr|season|spring|summer|autumn|winter|(?:three|3) months)\b|\bquarterly\b`,
  ],
  ["two-month period", String.raw`${EACH}(?:(?:two|2|couple of) months|(?:other|second) month)\b`],
  ["four-month period", String.raw`${EACH}(?:four|4) months\b`],
  ["half-year", String.raw`${EACH}(?:(?:six|6) months|half[- ]year|semester)\b`],
  [
    "year",
    String.raw`${EACH}(?:year|yr|y|annum|(?:twelve|12) months)\b|\b(?:yearly|annual(?:ly)?|p\.a|for 20\d\d)\b`,
  ],
  ["week", String.raw`${EACH}(?:week|wk|w)\b|(?<![a-z])(?:weekly|pw)\b|, week\b`],
  ["month", String.raw`${EACH}(?:month|mo|mth|mon|m)\b|(?<![a-z])(?:monthly|pcm)\b|, month\b`],
  ["day", String.raw`${EACH}(?:day|workday)\b|\bdaily\b`],
];

const MATCHERS = PATTERNS.map(([period, pattern]) => ({ period, pattern: new RegExp(pattern, "i") }));
const ANY_PERIOD = new RegExp(PATTERNS.map(([, pattern]) => pattern).join("|"), "gi");
/** "Twice a week" is how often something is bought, not the period of an amount. */
const HOW_OFTEN = /\b(?:\d ?x|\w+ times|once|twice) (?:a|per) (?:day|week|month)\b/gi;
const BARE_PERIOD = /, (year|quarter|day)\b/i;

/** The first period that `text` names. */
export function findPeriod(text: string): Period | null {
  const phrase = text.replace(HOW_OFTEN, "").replace(BARE_PERIOD, " a $1").match(ANY_PERIOD)?.[0] ?? "";
  return MATCHERS.find(({ pattern }) => pattern.test(phrase))?.period ?? null;
}

export const withoutPeriods = (text: string): string => text.replace(ANY_PERIOD, " ");
