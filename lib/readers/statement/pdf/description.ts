import { groupBy } from "@/lib/base/collections";
import { type Cell, textOf } from "./cells";
import type { PlacedRow } from "./columns";
import { headingOver } from "./headings";

/** A wrapped line may start a little left of the first. */
const OUTDENT = 12;

const isWorded = (cells: Cell[]) => /\p{L}/u.test(textOf(cells));
const isNumbered = ([top]: Cell[]) => /^[\d ]+$/.test(top?.text ?? "");

/** A row's words, a column at a time, without the columns that only number or classify it. */
export function wordsOfRow({ row, amount }: PlacedRow): { description: string; bankLabel: string | null } {
  const columnOf = ({ left }: Cell) =>
    Math.max(
      0,
      row.lefts.findLastIndex((start) => start - OUTDENT <= left),
    );
  const columns = [...groupBy(row.words, columnOf)].sort(([a], [b]) => a - b).map(([, cells]) => cells);
  const underNumbers = columns.filter(isNumbered).map((cells) => cells.slice(1));
  const worded = [...columns.filter((cells) => !isNumbered(cells)), ...underNumbers].filter(isWorded);
  const labels = worded.filter(([top]) => top && headingOver(top, row.header)?.role === "label");
  const named = worded.filter((cells) => !labels.includes(cells));
  const before = row.amounts.slice(0, Math.max(0, row.amounts.indexOf(amount)));
  const inline = before.filter(({ isInline }) => isInline);
  return named.length > 0
    ? { description: textOf([...named.flat(), ...inline]), bankLabel: textOf(labels.flat()) || null }
    : { description: textOf([...row.words, ...inline]), bankLabel: null };
}
