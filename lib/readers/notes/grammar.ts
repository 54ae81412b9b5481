// A phrase is a pattern with slots. Each slot reads its own words into fields of a rule, or refuses them.
import { sectionOf } from "@/lib/catalog/rules/headings";
import { faultOf, type Reading, readingOf, readingSchema } from "@/lib/catalog/rules/reading";
import { findAmounts } from "./amounts";
import type { Place } from "./lines";

export type Fields = Partial<Reading>;
export type Marked = ReturnType<typeof mark>;
type Read = (text: string, marked: Marked, found: Fields) => Fields | null | undefined | false | "";
export type Phrase = { source: string; pattern: RegExp; slots: Read[] };

/** In a marked sentence, one character stands for each sum, from ①, and for each name in quotes, from Ⓐ. */
export const A_SUM = /[①-⑳]/;
const A_MARK = /[①-⑳Ⓐ-Ⓩ]/g;

export function mark(sentence: string, place: Place) {
  const amounts = findAmounts(sentence, place.currency).slice(0, 20);
  const hidden = new Map<string, string>();
  function hide(words: string, code: number): string {
    hidden.set(String.fromCharCode(code), words);
    return String.fromCharCode(code);
  }
  let [text, quotes] = [sentence.replace(A_MARK, "#"), 0];
  for (const [at, { start, end }] of [...amounts.entries()].reverse())
    text = text.slice(0, start) + hide(text.slice(start, end), 0x2460 + at) + text.slice(end);
  return {
    ...place,
    line: place.text,
    text: text.replace(/["“]([^"“”]+)["”]/g, (_, name) => hide(name, 0x24b6 + quotes++)),
    amounts,
    section: sectionOf(place.context),
    sumIn: (part: string) => amounts[(A_SUM.exec(part)?.[0].charCodeAt(0) ?? 0) - 0x2460]?.sum,
    unmark: (part: string) => part.replace(A_MARK, (sign) => hidden.get(sign) ?? ""),
  };
}

const phrase = (source: string, slots: Read[]): Phrase => ({
  source,
  pattern: new RegExp(`(?<![a-z\\d])(?:${source})(?![a-z\\d])`, "i"),
  slots,
});

export const slot = (source: string, read: Read): Phrase => phrase(`(${source})`, [read]);

/** What the words around it mean. */
export const means = (fields: Fields): Phrase => slot("", () => fields);

/** A tag for a regular expression in which only the slots capture. */
export function words({ raw }: TemplateStringsArray, ...parts: Phrase[]): Phrase {
  const texts = raw.map((text) => text.replace(/(?<!\\)\((?!\?)/g, "(?:"));
  const source = String.raw({ raw: texts }, ...parts.map((part) => part.source));
  const slots = parts.flatMap((part) => part.slots);
  return phrase(`(?:${source})`, slots);
}

/** The fields so far with those of a phrase, if the text holds it and no slot refuses. */
export function match(text: string, { pattern, slots }: Phrase, marked: Marked, found: Fields) {
  const [parts, fields] = [pattern.exec(text), { ...found }];
  const isRead = parts?.slice(1).every((part, at) => {
    const own = part === undefined ? {} : slots[at]?.(part, marked, fields);
    return own && Object.assign(fields, own);
  });
  return isRead ? fields : null;
}

/** Reads the clauses that a text holds, each at most once, and returns the words that are left. */
export function take(text: string, clauses: Phrase[], marked: Marked): { fields: Fields; rest: string } {
  let [fields, rest]: [Fields, string] = [{}, text];
  for (const clause of clauses) {
    const read = match(rest, clause, marked, fields);
    if (read) [fields, rest] = [read, rest.replace(clause.pattern, " ")];
  }
  const spaced = rest.replace(/\([ ,]*\)/g, " ").replace(/\s+/g, " ");
  return { fields, rest: spaced.replace(/^[ ,]+|[ ,]+$| (?=,)|,? (?=:)/g, "") };
}

/** The reading of these fields, if it is within every bound and can act. */
export function complete({ kind, ...fields }: Fields, { currency }: Place): Reading | null {
  const reading = kind && readingSchema.safeParse(readingOf({ currency, ...fields, kind })).data;
  return reading && !faultOf(reading) ? reading : null;
}
