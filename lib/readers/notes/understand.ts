import { dayIn } from "@/lib/base/dates";
import { isPlainHeading } from "@/lib/catalog/rules/headings";
import { NOTE_NAMES, type Notes } from "@/lib/catalog/rules/names";
import { canPause } from "@/lib/catalog/rules/reading";
import { understandingOf } from "@/lib/catalog/rules/understanding";
import { guess } from "./guess";
import { type Found, linesOf, type Place, partContext } from "./lines";
import { sentencesOf } from "./markdown";
import { readPlain } from "./plain";

/** Raise it when lines would be read otherwise, and stored notes are read again. */
export const READER_VERSION = 3;

const MAX_SENTENCES = 30;

/** A line's rules with no model. Unless it is wholly plain, they are only suggestions. */
export function readLine(line: Place): { isPlain: boolean; found: Found[] } {
  const { headings, remarks } = partContext(line.context);
  const [place, all] = [{ ...line, context: headings }, sentencesOf(line.text)];
  const sentences = all.slice(0, MAX_SENTENCES);
  const read = (texts: string[]) => texts.flatMap((sentence) => readPlain(sentence, place) ?? []);
  // A remark may be the rest of a plain form: "except boots".
  const joined = remarks.length > 0 ? read([[...all, ...remarks.flatMap(sentencesOf)].join(", ")]) : [];
  const isJoined = joined.some(({ except }) => except.length > 0) && all.length === 1;
  const [plain, quote] = isJoined
    ? [joined, [line.text, ...remarks].join(", ")]
    : [read(sentences), line.text];
  const isPlain =
    plain.length > 0 &&
    plain.length === all.length &&
    !quote.includes("?") &&
    headings.every((heading) => isPlainHeading(heading, line.writtenOn)) &&
    (isJoined || remarks.length === 0 || !plain.some(canPause));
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
