// A line may be taken back, or narrowed, by the prose around it. No grammar can tell how, so such a line only suggests.
import { sectionOf } from "@/lib/catalog/rules/headings";
import { hintsIn } from "@/lib/catalog/rules/hints";
import { mentionedNames, mentionedThings } from "@/lib/catalog/rules/mentions";
import { findScope, subjectNamed, topicOf } from "@/lib/catalog/rules/subject";
import { namesABill } from "@/lib/catalog/rules/sum-names";
import { isAbout } from "@/lib/catalog/rules/topic";
import type { Topic } from "@/lib/catalog/rules/types";
import { findAmounts } from "./amounts";
import { DEPTH, type Entry } from "./markdown";

/** Each remark is held against every line, so their number is bounded. */
const MAX_REMARKS = 30;

const hasSum = ({ text }: Entry) => /[$€£]|\d\d/.test(text);
const isUnder = (line: Entry, { context }: Entry) => context.every((each) => line.context.includes(each));

/** Whether it says something of the line before it, as "Unless I'm ill" does. */
function leansOn(prose: Entry, line: Entry): boolean {
  const has = hintsIn(prose.text);
  if (prose.isHeading || (line.isHeading && !line.isBold)) return !line.isHeading && has("narrows");
  if (prose.depth > line.depth && (line.depth > DEPTH.body || !prose.followsBlank)) return !has("explains");
  const runsOn = prose.depth === DEPTH.body && !prose.followsBlank;
  const isMidSentence = /^\p{Ll}/u.test(prose.text) && /^\p{Lu}.*[^.!]$/u.test(line.text);
  const takesBack = has("ends", "allows") && mentionedNames(prose.text).length === 0;
  return (
    has("narrows") ||
    takesBack ||
    (runsOn && (has("goesOn") || isMidSentence || (has("refers") && has("distances"))))
  );
}

/** Whether it introduces the lines after it: as a heading without its marks, or as a remark. */
function roleOf(prose: Entry, next: Entry, isFirst: boolean): "heading" | "remark" | null {
  const has = hintsIn(prose.text);
  if (prose.hasColon && !prose.isHeading && next.depth <= prose.depth) return "heading";
  if (prose.depth !== DEPTH.body || /[$€£]|: ?\d/.test(prose.text)) return null;
  const [isOverList, isSentence] = [next.depth > prose.depth, /[.!?]$|^(?:I|We)\b/.test(prose.text)];
  const isTitle = isFirst && !isSentence && !has("pursues", "saves", "cutsBack", "bans", "needs");
  if ((isTitle && prose.text.split(" ").length < 5) || (isOverList && !isSentence && !next.followsBlank))
    return "heading";
  const isLeadIn =
    has("supposes") || ((isOverList || !next.followsBlank) && has("distances", "remark") && !has("resolves"));
  return (isFirst || isOverList) && isLeadIn ? "remark" : null;
}

/** "Total" under bills or prices that add up to it is arithmetic, and no limit on everything. */
function addsUp(total: Entry, before: Entry[]): boolean {
  const start = before.findLastIndex((line, at) => !hasSum(line) || (at > 0 && line.followsBlank));
  const parts = before.slice(Math.max(0, start)).filter(hasSum);
  const sumOf = ({ text }: Entry) => Number(findAmounts(text, "USD")[0]?.sum.amount);
  const isLimit = (name: string) => subjectNamed(name)?.is === "category" && !namesABill(name);
  const rest = parts.reduce((left, part) => left - sumOf(part), sumOf(total));
  return (
    parts.length > 1 && Math.abs(rest) < 1 && !parts.some(({ text }) => mentionedNames(text).some(isLimit))
  );
}

/** Gives each entry the unmarked headings and the remarks that bear on it. */
export function addSurroundings(entries: Entry[], isPlain: (entry: Entry) => boolean): void {
  const topics: Topic[] = [];
  let wide = 0;
  for (const [at, prose] of entries.entries()) {
    const [has, before, next] = [hintsIn(prose.text), entries[at - 1], entries[at + 1]];
    const remarkOn = (fits: (line: Entry, at: number) => unknown, lines = entries) => {
      for (const line of lines.filter(fits)) if (line !== prose) line.remarks.push(prose.text);
    };
    if (findScope(prose.text)?.scope === "overall" && addsUp(prose, entries.slice(Math.max(0, at - 30), at)))
      prose.remarks.push("The sum of the lines above");

    const parent =
      prose.depth > DEPTH.item && entries.findLast((line, i) => i < at && line.depth < prose.depth);
    const leanedOn = [parent, before].flatMap((line) => (line && leansOn(prose, line) ? line : []));
    const role = next && roleOf(prose, next, prose.followsBlank || !before || before.isHeading);
    const isPostscript = prose.depth === DEPTH.body && prose.followsBlank && has("narrows", "goesOn");
    const points =
      !prose.isHeading && (has("points") ? has("distances", "ends") : isPostscript && has("ends"));
    const givesLeave = has("allows", "narrows", "ends") || sectionOf(prose.context) === "allowed";
    // An indented line is never plain, but a sum there is only a part of the one above.
    const isProse = () => (parent && !hasSum(prose)) || !isPlain(prose);
    if (!(leanedOn[0] || role || points || givesLeave) || !isProse()) continue;

    remarkOn(Boolean, leanedOn);
    for (const [step, line] of (role ? entries.slice(at + 1) : []).entries()) {
      const startsAnew = line.followsBlank || line.hasColon || next?.depth !== line.depth;
      if (line.isHeading || (step > 0 && startsAnew && line.depth <= prose.depth)) break;
      if (role === "remark") line.remarks.push(prose.text);
      else if (!line.context.includes(prose.text)) line.context.unshift(prose.text);
    }
    if (points && wide++ < MAX_REMARKS) remarkOn((line) => isUnder(line, prose));
    // "Jeans don't count" bears on "No new clothes", wherever it stands.
    const things = givesLeave && wide < MAX_REMARKS ? mentionedThings(prose.text) : [];
    if (things.length > 0 && wide++ < MAX_REMARKS)
      remarkOn(({ text }, i) => {
        const topic = topics[i] ?? topicOf(mentionedNames(text));
        topics[i] = topic;
        return things.some((thing) => isAbout(topic, thing));
      });
  }
}
