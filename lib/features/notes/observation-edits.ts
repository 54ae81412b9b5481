import type { Day } from "@/lib/base/dates";
import { stemsOf } from "@/lib/catalog/products/words";
import type { NoteName } from "@/lib/catalog/rules/names";
import { appendBlock, editLines, HEADING, insertUnder } from "./edit-lines";

const ROUTES: [NoteName, RegExp][] = [
  ["Goals.md", /\b(?:goals?|objectives?|plan(?:s|ned|ning)?)\b/i],
  ["Budget.md", /\b(?:budget(?:s|ed|ing)?|spent|limits?)\b/i],
  ["State.md", /\b(?:balances?|accounts?|income)\b/i],
];

/** A quoted title is a shop's words, and does not choose the note. */
const QUOTED = /"[^"]*"|“[^“”]*”/g;
/** The share of their words that two observations have in common when one repeats the other. */
const REPEAT_OVERLAP = 0.75;
const SMALL_WORDS = new Set(
  stemsOf("a an the user is are was has have to of on at in for and their they again often"),
);

const LAST_UPDATED = /^([\s>*_#-]{0,10}last updated[*_]{0,2}(?::[*_]{0,2})?)(.*)$/i;
/** What may be replaced after "Last Updated": a date or a stand-in for one, and never the user's prose. */
const DATE_ALONE =
  /^[\s*_-]{0,6}(?:\d[\d\s:./TZ+-]{5,34}|[a-z]{3,9}\.? \d[\d, ]{3,9}|\d\d? [a-z]{3,9} \d{4}|never|not yet|n\/a|\[[^\]]{0,40}\])?[\s*_]{0,4}$/i;

export function noteFor(text: string): NoteName {
  const ownWords = text.replace(QUOTED, " ");
  return ROUTES.find(([, pattern]) => pattern.test(ownWords))?.[0] ?? "Behavior.md";
}

/** Figures are left out, so that "3 times" repeats "2 times". */
export function isRepeat(a: string, b: string): boolean {
  const telling = (text: string) =>
    new Set(stemsOf(text).filter((word) => !SMALL_WORDS.has(word) && !/^\d/.test(word)));
  const [first, second] = [telling(a), telling(b)];
  const shared = [...first].filter((word) => second.has(word)).length;
  return a === b || shared / (first.size + second.size - shared) >= REPEAT_OVERLAP;
}

function stampDate(lines: string[], day: Day): string[] {
  for (const [index, line] of lines.entries()) {
    const [, label, value = ""] = LAST_UPDATED.exec(line) ?? [];
    if (label === undefined || !DATE_ALONE.test(value)) continue;
    if (!HEADING.test(line) || value.trim() !== "") {
      const closing = /^\s*[*_]{1,2}last updated:?$/i.test(label)
        ? (/[*_]+$/.exec(value.trim())?.[0] ?? "")
        : "";
      return lines.with(index, `${label} ${day}${closing}`);
    }
    const below = lines.findIndex((own, at) => at > index && own.trim() !== "");
    const held = lines[below];
    if (held === undefined || !DATE_ALONE.test(held)) return lines.toSpliced(index + 1, 0, day);
    return lines.with(below, held.startsWith("- ") ? `- ${day}` : day);
  }
  return appendBlock(lines, [`Last Updated: ${day}`]);
}

interface Edit {
  /** Lines to take out, matched exactly. */
  remove: string[];
  add?: { line: string; note: NoteName; day: Day };
}

/** Changes Keepsake's own lines, and leaves every other line as it is. */
export function editObservations(content: string, { remove, add }: Edit): string {
  return editLines(content, (lines) => {
    const kept = lines.filter((line) => !remove.includes(line));
    if (!add) return kept;
    const heading = add.note === "Behavior.md" ? "Observed Behaviors" : "Recent Changes";
    return stampDate(insertUnder(kept, heading, [add.line]), add.day);
  });
}
