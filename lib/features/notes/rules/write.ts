// Puts a rule into a note's text. Each way of doing so is tried until the note reads back as that rule.
import { type Day, dayIn } from "@/lib/base/dates";
import { AppError } from "@/lib/base/errors";
import { toMinor } from "@/lib/base/money";
import type { NoteName } from "@/lib/catalog/rules/names";
import { homeOf, plainLine, plainSum } from "@/lib/catalog/rules/plain-line";
import type { Reading } from "@/lib/catalog/rules/reading";
import { type CategoryNames, scopeNamed, subjectNamed } from "@/lib/catalog/rules/subject";
import { listCategoryNames } from "@/lib/features/memories";
import { getUser } from "@/lib/platform/users";
import { linesOf, type NoteLine } from "@/lib/readers/notes/lines";
import { readLine } from "@/lib/readers/notes/understand";
import { appendBlock, editLines, insertUnder } from "../edit-lines";
import { MAX_NOTE_BYTES } from "../note-file";

export interface Writer {
  home: string;
  today: Day;
  categories?: CategoryNames;
}

export async function writerFor(userId: string): Promise<Writer> {
  const { currency, timeZone } = await getUser(userId);
  return { home: currency, today: dayIn(timeZone), categories: await listCategoryNames(userId) };
}

interface NoteText {
  name: NoteName;
  content: string;
}

/** Equal for readings that differ only in capitals, quotes and how their sums are written. */
export function fingerprintOf(reading: Reading): string {
  const inMinor = (amount: string) => String(toMinor(amount, reading.currency));
  const { currency, ...fields } = reading;
  const plain = JSON.stringify(fields, (key, value) =>
    typeof value !== "string"
      ? value
      : ["amount", "soFar"].includes(key)
        ? inMinor(value)
        : value.replace(/["“”]/g, "").replace(/[‘’]/g, "'").replace(/\s+/g, " "),
  );
  return `${reading.amount === null ? "" : currency} ${plain.toLowerCase()}`;
}

/** With as few quotes as may do. */
function spellingsOf(reading: Reading, { home, categories }: Writer): string[] {
  const isUnknown = (name: string) => !subjectNamed(name, categories) && !scopeNamed(name);
  const choices = [
    () => false,
    (name: string) => name !== reading.name && isUnknown(name),
    isUnknown,
    () => true,
  ];
  return [...new Set(choices.map((isQuoted) => plainLine(reading, { home, isQuoted })))];
}

/** The note without the file's lines that hold this one. Null when they hold anything else, such as a comment. */
export function withoutLine(
  { name, content }: NoteText,
  { span: [first, last] }: NoteLine,
  home: string,
): string | null {
  let isAlone = true;
  const rest = editLines(content, (lines) => {
    isAlone = !/<!--|-->|~~/.test(lines.slice(first, last + 1).join());
    return lines.toSpliced(first, last - first + 1);
  });
  return isAlone && linesOf(name, rest, home).length === linesOf(name, content, home).length - 1
    ? rest
    : null;
}

/** Ways to change a line where it stands: its sum alone, which keeps a table whole, or else all its words. */
function rewritings(
  content: string,
  { span: [first, last] }: NoteLine,
  reading: Reading,
  writer: Writer,
): string[] {
  const own = content
    .split(/\r\n|\r|\n/)
    .slice(first, last + 1)
    .join("\n");
  const sum = plainSum(reading.amount ?? "0", reading.currency, writer.home);
  const withSum = [...own.matchAll(/[$€£¥₹]?\d(?:[\d,.]*\d)?/g)].flatMap(({ 0: figure, index }) =>
    [sum, sum.replace(/[^\d,.]/g, "")].map(
      (each) => own.slice(0, index) + each + own.slice(index + figure.length),
    ),
  );
  const bullet = /^\s*(?:[-*+]|\d+[.)])\s+(?:\[ \] )?/.exec(own)?.[0] ?? "";
  const whole = /\||<!--|-->|~~|^#/.test(own)
    ? []
    : spellingsOf(reading, writer).map((text) => bullet + text);
  return [...withSum, ...whole].map((text) =>
    editLines(content, (lines) => lines.toSpliced(first, last - first + 1, ...text.split("\n"))),
  );
}

function additions(content: string, reading: Reading, writer: Writer): string[] {
  const { heading } = homeOf(reading);
  const places = [
    (lines: string[], line: string) => insertUnder(lines, heading, [line]),
    (lines: string[], line: string) => appendBlock(lines, [`## ${heading}`, line]),
    // The note's title may be one under which nothing is plain.
    (lines: string[], line: string) => appendBlock(lines, [`# ${heading}`, line]),
  ];
  return places.flatMap((place) =>
    spellingsOf(reading, writer).map((text) => editLines(content, (lines) => place(lines, `- ${text}`))),
  );
}

/** The first of these texts in which a line that `accepts` is plainly the rule, with that line's place among the rest. */
function firstThatStates(
  name: NoteName,
  contents: string[],
  reading: Reading,
  { home, today, categories }: Writer,
  accepts: (line: NoteLine) => boolean,
) {
  for (const content of contents) {
    const position = linesOf(name, content, home).findIndex((line) => {
      const { isPlain, found = [] } = accepts(line)
        ? readLine({ ...line, writtenOn: today, categories })
        : {};
      return (
        isPlain &&
        found.length === 1 &&
        found.every((rule) => fingerprintOf(rule.reading) === fingerprintOf(reading))
      );
    });
    if (position >= 0) return { content, position };
  }
  return null;
}

/** The note with one of its lines changed into this rule. Null when that would not be plain, or would lose something. */
export function withLineAs({ name, content }: NoteText, line: NoteLine, reading: Reading, writer: Writer) {
  const candidates = rewritings(content, line, reading, writer);
  const count = linesOf(name, content, writer.home).length;
  const whole = candidates.filter((each) => linesOf(name, each, writer.home).length === count);
  return firstThatStates(name, whole, reading, writer, ({ span }) => span[0] === line.span[0]);
}

/** The note with a plain line for this rule, which is added under its heading unless it is there already. */
export function withRule(
  { name, content }: NoteText,
  reading: Reading,
  writer: Writer,
): { content: string; position: number } {
  const held = new Set(
    linesOf(name, content, writer.home).map(({ text, context }) => [text, ...context].join()),
  );
  const isNew = ({ text, context }: NoteLine) => !held.has([text, ...context].join());
  const written =
    firstThatStates(name, [content], reading, writer, () => true) ??
    firstThatStates(name, additions(content, reading, writer), reading, writer, isNew);
  if (!written)
    throw new AppError(
      "invalid",
      `That cannot be written as a plain line in ${name}. Use names without symbols, or shorten the note.`,
    );
  if (Buffer.byteLength(written.content) > MAX_NOTE_BYTES)
    throw new AppError("too_large", `${name} would pass its limit of ${MAX_NOTE_BYTES / 1024} KB.`);
  return written;
}
