// What a note's lines keep when the note changes. Nothing here touches the database.
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "@/lib/base/collections";
import type { Day } from "@/lib/base/dates";
import { simplify } from "@/lib/base/text";
import type { Reading } from "@/lib/catalog/rules/reading";
import type { CategoryNames } from "@/lib/catalog/rules/subject";
import type { Found, NoteLine } from "@/lib/readers/notes/lines";
import { readLine } from "@/lib/readers/notes/understand";
import type { StoredLine, StoredRule } from "./rows";

const EARLIER_KEPT = 120;

/** Pairs each line with the stored one of the same words. Twins go by their headings first, and then by their order. */
function matchLines(lines: NoteLine[], stored: StoredLine[]): (StoredLine | undefined)[] {
  const waiting = groupBy(stored, ({ text }) => text);
  const claim = ({ text, context }: NoteLine, isAnywhere: boolean) => {
    const twins = waiting.get(text) ?? [];
    const at = twins.findIndex((twin) => isAnywhere || isDeepStrictEqual(twin.context, context));
    return at < 0 ? undefined : twins.splice(at, 1)[0];
  };
  return lines
    .map((line) => claim(line, false))
    .map((match, at) => match ?? (lines[at] && claim(lines[at], true)));
}

/** New readings of a line. Each takes over from a rule of its kind, so that links to it go on working. */
export function succeed(before: StoredRule[], found: (Found & Pick<StoredRule, "status">)[]): StoredRule[] {
  const waiting = groupBy(before, ({ reading }) => reading.kind);
  return found.map((rule) => {
    const { id = randomUUID(), earlier = [] } = waiting.get(rule.reading.kind)?.shift() ?? {};
    return { ...rule, id, earlier, isDecided: false };
  });
}

function readAgain(
  line: NoteLine,
  stored: StoredLine | undefined,
  writtenOn: Day,
  categories: CategoryNames,
): StoredLine {
  const { span: _, ...place } = { ...line, writtenOn };
  const { isPlain, found } = readLine({ ...place, categories });
  const { id = randomUUID(), rules: before = [], model = null } = stored ?? {};
  const isInPlace = isDeepStrictEqual(stored?.context, line.context) && stored?.currency === line.currency;
  if (before.some(({ isDecided }) => isDecided)) {
    // "$40" is still what the user agreed to, once they have said which dollars are theirs.
    const inItsCurrency = (rule: StoredRule) =>
      found.find(({ reading }) =>
        isDeepStrictEqual({ ...reading, currency: rule.reading.currency }, rule.reading),
      );
    return {
      ...place,
      id,
      isPlain,
      model,
      rules: before.map((rule) => ({ ...rule, ...inItsCurrency(rule) })),
    };
  }
  if (model && isInPlace) return { ...place, id, isPlain, model, rules: before };
  const status = isPlain ? "active" : "suggested";
  return {
    ...place,
    id,
    isPlain,
    model: null,
    rules: succeed(
      before,
      found.map((rule) => ({ ...rule, status })),
    ),
  };
}

/** Two limits with this in common are the same limit. */
export const limitKey = ({ kind, name, period, currency }: Reading): string | null =>
  kind === "limit" ? `${simplify(name ?? "")} ${period} ${currency}` : null;

/** A rule's own past, with what it said until `today`. */
export function pastOf({ earlier, reading, status }: StoredRule, writtenOn: Day): StoredRule["earlier"] {
  if (status !== "active") return earlier;
  return [...earlier.filter((terms) => terms.writtenOn < writtenOn), { writtenOn, reading }].slice(
    -EARLIER_KEPT,
  );
}

/** A limit whose line is rewritten is the same limit with new figures. Only its status starts afresh. */
function inheritLimits(added: StoredLine[], removed: StoredLine[]): void {
  const gone = new Map(
    removed.flatMap(({ rules, writtenOn }) =>
      rules.map((rule) => [limitKey(rule.reading), { rule, writtenOn }] as const),
    ),
  );
  gone.delete(null);
  for (const rule of added.flatMap(({ rules }) => rules)) {
    const before = gone.get(limitKey(rule.reading));
    if (before) Object.assign(rule, { id: before.rule.id, earlier: pastOf(before.rule, before.writtenOn) });
    gone.delete(limitKey(rule.reading));
  }
}

interface Change {
  lines: NoteLine[];
  stored: StoredLine[];
  writtenOn: (line: NoteLine) => Day;
  /** The reader has changed, so unchanged lines are read again too. */
  isStale: boolean;
  categories: CategoryNames;
}

export function carryOver({ lines, stored, writtenOn, isStale, categories }: Change): StoredLine[] {
  const matches = matchLines(lines, stored);
  const next = lines.map((line, at) => {
    const match = matches[at];
    const isSame = match?.currency === line.currency && isDeepStrictEqual(match.context, line.context);
    return isSame && !isStale
      ? match
      : readAgain(line, match, match?.writtenOn ?? writtenOn(line), categories);
  });
  const kept = new Set(matches);
  inheritLimits(
    next.filter((_, at) => !matches[at]),
    stored.filter((line) => !kept.has(line)),
  );
  return next;
}
