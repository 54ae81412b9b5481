import type { Day } from "@/lib/base/dates";
import { sectionOf } from "@/lib/catalog/rules/headings";
import type { NoteName } from "@/lib/catalog/rules/names";
import type { Reading } from "@/lib/catalog/rules/reading";
import type { CategoryNames } from "@/lib/catalog/rules/subject";
import { currencyNamedIn, findAmounts } from "./amounts";
import { type Entry, readEntries, sentencesOf } from "./markdown";
import { readPlain } from "./plain";
import { addRemarks } from "./remarks";

const MAX_LINES = 2000;
const REMARKS = { count: 3, length: 200 };
/** Whether a line is in a plain form does not depend on the day, as long as its years are past. */
const ANY_DAY = "2099-01-01";

/** A line that may hold rules. Its currency is that of a bare number or a shared sign in it. */
export type NoteLine = Pick<Entry, "text" | "context" | "span"> & { note: NoteName; currency: string };

/** A line, with all else that its reading depends on, such as the categories that the user has named. */
export type Place = Omit<NoteLine, "span"> & { writtenOn: Day; categories?: CategoryNames };

/** A rule in a line, and the words that a pause quotes for it. */
export type Found = { reading: Reading; quote: string };

/** A remark is kept in a line's context, behind this mark, so that the line is read again when the remark changes. */
const REMARK = "↳ ";

/** Parts a line's context into its headings and the remarks on it. */
export function partContext(context: string[]): { headings: string[]; remarks: string[] } {
  const remarks = context.filter((each) => each.startsWith(REMARK)).map((each) => each.slice(REMARK.length));
  return { headings: context.filter((each) => !each.startsWith(REMARK)), remarks };
}

/** The lines of a note that speak of the present. `home` is the user's currency. */
export function linesOf(note: NoteName, markdown: string, home: string): NoteLine[] {
  const isPlain = ({ text, context }: Entry) =>
    sentencesOf(text).every((each) =>
      readPlain(each, { note, text, context, currency: home, writtenOn: ANY_DAY }),
    );
  const present = readEntries(markdown)
    .filter(({ context }) => !context.some((heading) => sectionOf([heading]) === "past"))
    .slice(0, MAX_LINES);
  addRemarks(present);
  // A rule in bold looks like a heading.
  const entries = present.filter(
    (entry) => !entry.isHeading || /[$€£]\d/.test(entry.text) || (entry.isBold && isPlain(entry)),
  );
  // Bare numbers are in the currency that the rest of the note is written in.
  const written = entries.flatMap(({ text }) => findAmounts(text, home)).filter(({ isBare }) => !isBare);
  const [only = home, ...others] = new Set(written.map(({ sum }) => sum.currency));
  return entries.map(({ text, context: headings, remarks, span }) => {
    const context = [
      ...headings,
      ...[...new Set(remarks)].slice(0, REMARKS.count).map((each) => REMARK + each.slice(0, REMARKS.length)),
    ];
    const named = [text, ...headings].map((part) => currencyNamedIn(part, home)).find(Boolean);
    return { note, text, context, span, currency: named ?? (others.length === 0 ? only : home) };
  });
}
