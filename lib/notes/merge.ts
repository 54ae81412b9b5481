import { diff3Merge } from "node-diff3";
import { editLines } from "./edit-lines";
import { isObservationLine } from "./observation-line";

/** Comparing is quadratic in repeated lines, so longer notes are not merged. */
const MAX_MERGED_LINES = 2000;

interface Edits<Text> {
  /** What both edits began from. */
  base: Text;
  stored: Text;
  incoming: Text;
}

/** diff3 calls edits to neighbouring lines a conflict, though in a list each line stands alone. */
function resolve({ base, stored, incoming }: Edits<string[]>): string[] {
  const addedTo = (lines: string[]) => lines.filter((line) => line === "" || !base.includes(line));
  const keepsAll = (lines: string[]) => base.every((line) => line === "" || lines.includes(line));
  if (keepsAll(stored)) return [...incoming, ...addedTo(stored)];
  if (keepsAll(incoming)) return [...stored, ...addedTo(incoming)];
  if (stored.length === base.length && incoming.length === base.length) {
    return incoming.map((line, index) => (line === base[index] ? (stored[index] ?? line) : line));
  }
  return [...incoming, ...addedTo(stored).filter(isObservationLine)];
}

/**
 * Joins two edits of a note, line by line. Where both changed the same line, `incoming` wins, and
 * `stored` stays in the history.
 */
export function mergeEdits({ base, stored, incoming }: Edits<string>): string {
  if (stored === base || stored === incoming) return incoming;
  if (incoming === base) return stored;
  const [baseLines, storedLines] = [base.split(/\r?\n/), stored.split(/\r?\n/)];

  return editLines(incoming, (lines) => {
    if (Math.max(baseLines.length, storedLines.length, lines.length) > MAX_MERGED_LINES) return lines;
    return diff3Merge(lines, baseLines, storedLines).flatMap(({ ok = [], conflict }) =>
      conflict ? resolve({ base: conflict.o, stored: conflict.b, incoming: conflict.a }) : ok,
    );
  });
}
