import { LCS } from "node-diff3";
import { stemsOf } from "@/lib/catalog/products/words";

/** Comparing is quadratic in repeated lines, so in longer notes each repeat is matched by its number. */
const MAX_LINES_COMPARED_FREELY = 2000;
/** How many removed lines are searched for the one that a new line rewords. */
const LOOK_AHEAD = 20;

export interface AddedLine {
  text: string;
  /** Where it goes: `i` in place of the base's line i, and `i - 0.5` before that line. */
  position: number;
}

/** What one edit did to the lines that it began from. */
export interface LineChanges {
  added: AddedLine[];
  /** The indexes of the base's lines that are gone from their place, and what stands there instead. */
  removed: Map<number, { rewording?: AddedLine; isPlainDeletion: boolean }>;
}

export const isBlank = (line: string): boolean => line.trim() === "";

const wordsIn = (line: string) => new Set(stemsOf(line).filter((word) => !/^\d/.test(word)));

function isSubset(some: Set<string>, all: Set<string>): boolean {
  return some.size > 0 && some.size <= all.size && [...some].every((word) => all.has(word));
}

const overlap = (a: Set<string>, b: Set<string>) => isSubset(a, b) || isSubset(b, a);

/** Strict, because a line that is wrongly taken for another's rewording can be replaced by it. */
export const resembles = (a: string, b: string): boolean => overlap(wordsIn(a), wordsIn(b));

function numberRepeats(lines: string[]): string[] {
  const counts = new Map<string, number>();
  return lines.map((line) => {
    counts.set(line, (counts.get(line) ?? 0) + 1);
    return `${counts.get(line)} ${line}`;
  });
}

/** The indexes of the lines that an edit left in place. Blank lines would draw the match away from the text. */
function matchFilledLines(base: string[], edited: string[]): [number, number][] {
  const isLong = Math.max(base.length, edited.length) > MAX_LINES_COMPARED_FREELY;
  const keysOf = (lines: string[]) =>
    (isLong ? numberRepeats(lines) : lines).filter((_, at) => !isBlank(lines[at] ?? ""));
  const indexesOf = (lines: string[]) => lines.flatMap((line, at) => (isBlank(line) ? [] : at));
  const [inBase, inEdited] = [indexesOf(base), indexesOf(edited)];
  const matches: [number, number][] = [];
  for (let match = LCS(keysOf(base), keysOf(edited)); match.chain; match = match.chain)
    matches.push([inBase[match.buffer1index] ?? 0, inEdited[match.buffer2index] ?? 0]);
  return matches.reverse();
}

/** What differs between each two matched lines. */
function* hunksOf(base: string[], edited: string[]) {
  let [start, from] = [0, 0];
  for (const [baseAt, editedAt] of [
    ...matchFilledLines(base, edited),
    [base.length, edited.length] as const,
  ]) {
    let [end, to] = [baseAt, editedAt];
    while (start < end && from < to && base[start] === edited[from]) [start, from] = [start + 1, from + 1];
    while (start < end && from < to && base[end - 1] === edited[to - 1]) [end, to] = [end - 1, to - 1];
    yield { start, before: base.slice(start, end), after: edited.slice(from, to) };
    [start, from] = [baseAt + 1, editedAt + 1];
  }
}

/** The lines that both texts have, in order. */
export function commonLines(a: string[], b: string[]): string[] {
  const { removed } = lineChanges(a, b);
  return a.filter((_, index) => !removed.has(index));
}

export function lineChanges(base: string[], edited: string[]): LineChanges {
  const changes: LineChanges = { added: [], removed: new Map() };
  for (const { start, before, after } of hunksOf(base, edited)) {
    const isOneForOne = before.length === 1 && after.length === 1 && ![...before, ...after].some(isBlank);
    const words = before.map(wordsIn);
    const rewordings = new Map<number, AddedLine>();
    let next = 0;
    for (const text of after) {
      const own = wordsIn(text);
      const skipped = isOneForOne
        ? 0
        : words.slice(next, next + LOOK_AHEAD).findIndex((old) => overlap(old, own));
      const line = { text, position: start + next + (skipped < 0 ? -0.5 : skipped) };
      changes.added.push(line);
      if (skipped >= 0) rewordings.set(next + skipped, line);
      next += skipped + 1;
    }
    const isPlainDeletion = after.filter((text) => !isBlank(text)).length === rewordings.size;
    for (const index of before.keys()) {
      const rewording = rewordings.get(index);
      changes.removed.set(start + index, { rewording, isPlainDeletion: isPlainDeletion && !rewording });
    }
  }
  return changes;
}
