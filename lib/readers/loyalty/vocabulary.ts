// The catalog's names, as the patterns of this folder need them.
import { wordsOf } from "@/lib/base/text";
import { anyOf } from "@/lib/base/word-list";
import { PROGRAMS } from "@/lib/catalog/loyalty/programs";

const programs = Object.values(PROGRAMS);

const MIN_WORD_LENGTH = 2;

const distinctWords = (texts: string[]) =>
  [...new Set(texts.flatMap(wordsOf))].filter((word) => word.length >= MIN_WORD_LENGTH).join();

/** What a label calls a program: "Honors", "SkyMiles". The source of a pattern for folded text. */
export const PROGRAM_NAME = anyOf(["rewards?", ...programs.map(({ shortNames }) => shortNames)].join());

/** The source of a pattern for any company with a program. */
export const BRAND_NAME = anyOf(Object.keys(PROGRAMS).join());

/** A word list of each word in the name of a company or its program. */
export const NAME_WORDS = distinctWords([
  ...Object.keys(PROGRAMS),
  ...programs.flatMap(({ name, formerNames = [] }) => [name, ...formerNames]),
]);

export const TIER_WORDS = distinctWords(programs.flatMap(({ tiers }) => tiers));

export const UNIT = anyOf("points?, pts, miles?, avios, punkte, meilen, puntos, millas");
