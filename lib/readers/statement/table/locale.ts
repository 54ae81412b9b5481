import { decimalMarkOf } from "@/lib/base/figures";
import { simplify } from "@/lib/base/text";
import { currencyOf } from "../amounts";
import { cellAt } from "./column";
import type { Entry } from "./entries";
import type { Layout } from "./layout";
import { AMERICAN, COMMONWEALTH, ENGLISH_HEADING, FRENCH_HEADING } from "./row-words";

/** What a table gives away about the country that it comes from. */
export interface Locale {
  language: "english" | "east-asian" | "other" | "unknown";
  currencies: Set<string>;
  hasDecimalCommas: boolean;
  soundsAmerican: boolean;
  soundsCommonwealth: boolean;
}

const EAST_ASIAN = /[\p{Script=Han}\p{Script=Hangul}]/u;
const US_STATE_AT_END =
  /[A-Z\d] (?:A[KLRZ]|C[AOT]|D[C]|FL|GA|HI|I[AL]|K[SY]|M[ADINOS]|N[CDEHJMVY]|O[HKR]|PA|RI|SC|TX|UT|V[AT]|W[AIVY])(?: USA?)?$/;
const US_MARKETPLACE = /\bMktp US\b/i;
const SAMPLE_SIZE = 200;

export const endsInUsState = (text: string): boolean => US_STATE_AT_END.test(text);

function languageOf(layout: Layout): Locale["language"] {
  const headings = layout.columns.filter(({ role }) => role).map(({ heading }) => simplify(heading));
  const all = layout.columns.map(({ heading }) => heading).join("");
  if (all === "") return "unknown";
  if (EAST_ASIAN.test(all)) return "east-asian";
  if (headings.some((heading) => FRENCH_HEADING.test(heading))) return "other";
  if (headings.some((heading) => ENGLISH_HEADING.test(heading))) return "english";
  return headings.length > 0 ? "other" : "unknown";
}

export const currencyOfEntry = (entry: Entry, layout: Layout): string | null =>
  entry.amount.currency ?? currencyOf(cellAt(entry, layout.currency)) ?? layout.statedCurrency;

export function localeOf(entries: Entry[], layout: Layout): Locale {
  const sample = entries.slice(0, SAMPLE_SIZE);
  const headings = layout.columns.map(({ heading }) => heading);
  const words = simplify([...headings, ...sample.flatMap(({ text, labels }) => [text, ...labels])].join(" "));
  const inStates = sample.filter(({ text }) => endsInUsState(text) || US_MARKETPLACE.test(text)).length;
  return {
    language: languageOf(layout),
    currencies: new Set(sample.flatMap((entry) => currencyOfEntry(entry, layout) ?? [])),
    hasDecimalCommas: sample.some(({ amount }) => decimalMarkOf(amount.figure) === "comma"),
    soundsAmerican: AMERICAN.test(words) || inStates * 2 > sample.length,
    soundsCommonwealth: COMMONWEALTH.test(words),
  };
}
