import { NOTE_NAMES, type NoteName, type Notes } from "@/lib/catalog/rules/names";
import type { Period } from "@/lib/catalog/rules/types";
import { currencyNamedIn, findAmounts } from "./amounts";
import { type Figure, figuresOf } from "./figures";
import { type Entry, readEntries, sentencesOf } from "./markdown";
import { findPeriod } from "./periods";
import { type Section, sectionOf } from "./roles";

export interface Sentence {
  text: string;
  figures: Figure[];
}

/** An entry, with what the rest of its note says about how to read it. */
export interface Passage extends Entry {
  note: NoteName;
  section: Section | null;
  /** The period that its headings, or a line such as "All amounts are weekly", give it. */
  period: Period | null;
  sentences: Sentence[];
}

const SETS_DEFAULTS = /\b(?:all|amounts|figures|limits|numbers|everything|these|below)\b\D*$/i;
const NOT_THE_USERS_WORD = /^(?:last (?:updated|modified)|updated|the user|user)\b|^\[?\d{4}-\d\d-\d\d/i;

/** Bare numbers are in the currency that the rest of the note is written in. */
function currencyOfNote(entries: Entry[], home: string): string {
  const named = entries
    .filter(({ text }) => SETS_DEFAULTS.test(text))
    .map(({ text }) => currencyNamedIn(text, home));
  const marked = entries
    .flatMap(({ text }) => findAmounts(text, home))
    .filter((amount) => amount.hasCurrency);
  const [only = home, ...others] = new Set(marked.map(({ money }) => money.currency));
  return named.find(Boolean) ?? (others.length === 0 ? only : home);
}

function firstFound<T>(texts: string[], find: (text: string) => T | null): T | null {
  return texts.map(find).find((found) => found !== null) ?? null;
}

function passagesOfNote(note: NoteName, markdown: string, home: string): Passage[] {
  const entries = readEntries(markdown).filter(({ text }) => !NOT_THE_USERS_WORD.test(text));
  const noteCurrency = currencyOfNote(entries, home);
  let statedPeriod: Period | null = null;

  return entries.map((entry) => {
    const { text, context } = entry;
    if (entry.isHeading) statedPeriod = null;
    else if (SETS_DEFAULTS.test(text) && !/\d/.test(text)) statedPeriod = findPeriod(text) ?? statedPeriod;
    const currency = firstFound([text, ...context], (part) => currencyNamedIn(part, home)) ?? noteCurrency;
    return {
      ...entry,
      note,
      section: sectionOf(context),
      period: statedPeriod ?? firstFound(context, findPeriod),
      sentences: sentencesOf(text).map((sentence) => ({
        text: sentence,
        figures: figuresOf(sentence, currency),
      })),
    };
  });
}

/** Every figure in State.md and Budget.md, where balances, income and bills are written. */
export function financialFigures(passages: Passage[]) {
  return passages
    .filter(({ note }) => note === "State.md" || note === "Budget.md")
    .flatMap((passage) =>
      passage.sentences.flatMap(({ figures }) =>
        figures.map((figure, index) => ({ passage, figure, isFirst: index === 0 })),
      ),
    );
}

export type PlacedFigure = ReturnType<typeof financialFigures>[number];

export function readPassages(notes: Notes, currency: string): Passage[] {
  return NOTE_NAMES.flatMap((note) => passagesOfNote(note, notes[note] ?? "", currency)).filter(
    ({ section }) => section !== "past",
  );
}
