import { groupBy } from "@/lib/base/collections";
import { isObservationLine } from "@/lib/catalog/rules/observation-line";
import type { Conflict } from "./conflicts";
import { editLines } from "./edit-lines";
import {
  type AddedLine,
  commonLines,
  isBlank,
  type LineChanges,
  lineChanges,
  resembles,
} from "./line-changes";

interface Edits {
  /** What both edits began from. Null when that is no longer known. */
  base: string | null;
  stored: string;
  incoming: string;
}

export interface Merge {
  content: string;
  conflicts: Conflict[];
}

const linesOf = (text: string) => text.split(/\r?\n/);

/** Gives what an edit made of a base line that is gone from its place: moved it, reworded it, or neither. */
function successorFinder(base: string[], { added, removed }: LineChanges) {
  const byText = groupBy(added, ({ text }) => text);
  return (index: number) => byText.get(base[index] ?? "")?.pop() ?? removed.get(index)?.rewording;
}

/** Two new wordings of one line, as against a line that one side changed and the other swapped for another. */
function areRivals(line: string, stored: string, incoming: string): boolean {
  return resembles(stored, incoming) || !(resembles(line, stored) || resembles(line, incoming));
}

/** Settles the lines that both edits touched. Gives the added lines to leave out, and what to tell the user. */
function settle(base: string[], stored: LineChanges, incoming: LineChanges) {
  const dropped = new Set<AddedLine>();
  const conflicts: Conflict[] = [];
  const [storedSuccessor, incomingSuccessor] = [
    successorFinder(base, stored),
    successorFinder(base, incoming),
  ];

  for (const [index, line] of base.entries()) {
    const [inStored, inIncoming] = [stored.removed.get(index), incoming.removed.get(index)];
    if (!inStored || !inIncoming || isBlank(line)) continue;
    const [earlier, later] = [storedSuccessor(index), incomingSuccessor(index)];

    if (earlier && later && (earlier.text === line || earlier.text === later.text)) dropped.add(earlier);
    else if (earlier && later?.text === line) dropped.add(later);
    else if (earlier && later && areRivals(line, earlier.text, later.text)) {
      dropped.add(earlier);
      conflicts.push({ line, replaced: earlier.text });
    } else {
      const isAgreed = !earlier && !later && inStored.isPlainDeletion && inIncoming.isPlainDeletion;
      if (!isAgreed && !isObservationLine(line)) conflicts.push({ line, replaced: null });
    }
  }
  return { dropped, conflicts };
}

function mergeLines(base: string[], storedLines: string[], incomingLines: string[]) {
  const [stored, incoming] = [lineChanges(base, storedLines), lineChanges(base, incomingLines)];
  const { dropped, conflicts } = settle(base, stored, incoming);
  const keyOf = ({ position, text }: AddedLine) => `${position} ${text}`;
  const fromIncoming = incoming.added.filter((line) => !dropped.has(line));
  const duplicates = groupBy(fromIncoming, keyOf);
  const fromStored = stored.added.filter((line) => !dropped.has(line) && !duplicates.get(keyOf(line))?.pop());
  const untouched = base
    .map((text, position) => ({ text, position }))
    .filter(({ position }) => !stored.removed.has(position) && !incoming.removed.has(position));

  const lines = [...untouched, ...fromIncoming, ...fromStored].sort((a, b) => a.position - b.position);
  return { lines: lines.map(({ text }) => text), conflicts };
}

/**
 * Joins two edits of a note, line by line. All that either wrote is kept, with one exception: where both
 * reworded one line, `incoming` wins. Every line that both changed is among the conflicts.
 */
export function mergeEdits({ base, stored, incoming }: Edits): Merge {
  if (stored === base || stored === incoming) return { content: incoming, conflicts: [] };
  if (incoming === base) return { content: stored, conflicts: [] };
  const [storedLines, incomingLines] = [linesOf(stored), linesOf(incoming)];
  const baseLines = base === null ? commonLines(storedLines, incomingLines) : linesOf(base);
  const { lines, conflicts } = mergeLines(baseLines, storedLines, incomingLines);
  const content = editLines(incoming, () => lines);
  if (base !== null) return { content, conflicts };

  // With no base, a line that only `stored` has may be new, or one that `incoming` meant to be rid of.
  const typed = new Set(incomingLines);
  const doubtful = storedLines.filter(
    (line) => !typed.has(line) && !isBlank(line) && !isObservationLine(line),
  );
  return { content, conflicts: doubtful.map((line) => ({ line, replaced: null })) };
}
