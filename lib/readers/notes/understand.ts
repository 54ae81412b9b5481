import { dayIn } from "@/lib/base/dates";
import { NOTE_NAMES, type Notes } from "@/lib/catalog/rules/names";
import { understandingOf } from "@/lib/catalog/rules/understanding";
import { guess } from "./guess";
import { type Found, hasPlainHeadings, linesOf, type Place } from "./lines";
import { sentencesOf } from "./markdown";
import { readPlain } from "./plain";

/** Raise it when lines would be read otherwise, and stored notes are read again. */
export const READER_VERSION = 2;

const MAX_SENTENCES = 30;

/** A line's rules with no model. Unless it is wholly plain, they are only suggestions. */
export function readLine(place: Place): { isPlain: boolean; found: Found[] } {
  const [all, quote] = [sentencesOf(place.text), place.text];
  const sentences = all.slice(0, MAX_SENTENCES);
  const plain = sentences.flatMap((sentence) => readPlain(sentence, place) ?? []);
  const isPlain =
    plain.length > 0 && plain.length === all.length && !quote.includes("?") && hasPlainHeadings(place);
  return { isPlain, found: isPlain ? plain.map((reading) => ({ reading, quote })) : guess(sentences, place) };
}

/** What notes would be stored as, for the evaluation and for tests, which open no database. */
export function understandNotes(
  notes: Notes,
  currency: string,
  { writtenOn = dayIn("UTC"), acceptSuggestions = false } = {},
) {
  const rules = NOTE_NAMES.flatMap((note) => linesOf(note, notes[note] ?? "", currency)).flatMap((line) => {
    const { isPlain, found } = readLine({ ...line, writtenOn });
    const acting = isPlain || acceptSuggestions ? found : [];
    return acting.map(({ reading, quote: text }) => ({
      source: { note: line.note, text },
      reading,
      writtenOn,
    }));
  });
  return understandingOf(rules);
}
