// A plain form must use up every word of its sentence, which may go on in the next line or in a sub-bullet.
import { sumOf } from "@/lib/base/collections";
import { hintsIn } from "@/lib/catalog/rules/hints";
import { mentionedNames } from "@/lib/catalog/rules/mentions";
import { findScope, subjectNamed } from "@/lib/catalog/rules/subject";
import { namesABill } from "@/lib/catalog/rules/sum-names";
import { findAmounts } from "./amounts";
import type { Entry } from "./markdown";

const MOST_ADDED = 30;

const hasSum = ({ text }: Entry) => /[$€£]|\d\d/.test(text);

/** "Total" under bills or prices that add up to it is arithmetic, and no limit on everything. */
function addsUp(total: Entry, before: Entry[]): boolean {
  const start = before.findLastIndex((line, at) => !hasSum(line) || (at > 0 && line.followsBlank));
  const parts = before.slice(Math.max(0, start)).filter(hasSum);
  const amountOf = ({ text }: Entry) => Number(findAmounts(text, "USD")[0]?.sum.amount);
  const isLimit = (name: string) => subjectNamed(name)?.is === "category" && !namesABill(name);
  const rest = amountOf(total) - sumOf(parts.map(amountOf));
  return (
    parts.length > 1 && Math.abs(rest) < 1 && !parts.some(({ text }) => mentionedNames(text).some(isLimit))
  );
}

export function addRemarks(entries: Entry[]): void {
  for (const [at, entry] of entries.entries()) {
    const before = entries.slice(Math.max(0, at - MOST_ADDED), at);
    if (findScope(entry.text)?.scope === "overall" && addsUp(entry, before))
      entry.remarks.push("The sum of the lines above");
    if (entry.isHeading || !hintsIn(entry.text)("goesOn")) continue;
    const parent = before.findLast(({ depth }) => depth < entry.depth);
    const isSubBullet = parent && (!parent.isHeading || parent.isBold);
    (isSubBullet ? parent : before.at(-1))?.remarks.push(entry.text);
  }
}
