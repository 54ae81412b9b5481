import { parseAmount } from "../amounts";
import { cleanText } from "../text";
import { type Column, cellAt, holdsMoney } from "./column";
import { type GridRow, withCell } from "./grid";
import type { Layout } from "./layout";
import { says, TOTAL_LINE } from "./row-words";

const FIRST_HALF = /^\D{0,5}\d+$/;
const SECOND_HALF = /^\d{1,3}(?:\.\d+)?$/;

export interface Widths {
  header: number;
  /** How many cells most rows have. Some banks leave their last column out of the header. */
  usual: number;
}

const filledWidth = (row: GridRow) => row.cells.findLastIndex(Boolean) + 1;

/** Whether a comma has cut an amount such as 1,200.00 or 4,50 in two. */
function hasSplitAmount(row: GridRow, layout: Layout, { header, usual }: Widths): boolean {
  const isTooLong = (header > 0 && filledWidth(row) > header) || row.cells.length > Math.max(header, usual);
  const isCut = ({ index }: Column) =>
    FIRST_HALF.test(row.cells[index] ?? "") && SECOND_HALF.test(row.cells[index + 1] ?? "");
  return isTooLong && [layout.amount, layout.debit, layout.credit].some((column) => column && isCut(column));
}

/** Mends a row whose description holds the separator without quotes. Null when the surplus is anything else. */
export function realign(row: GridRow, layout: Layout, widths: Widths): GridRow | null {
  if (hasSplitAmount(row, layout, widths)) return null;
  const surplus =
    filledWidth(row) - Math.max(widths.header, widths.usual, (layout.direction?.index ?? 0) + 1);
  if (surplus <= 0) return row;
  const at = (layout.descriptions[0] ?? layout.payees[0])?.index;
  if (at === undefined) return null;
  const pieces = row.cells.slice(at, at + surplus + 1);
  if (pieces.some((piece) => parseAmount(piece))) return null;
  return { ...row, cells: row.cells.toSpliced(at, surplus + 1, pieces.join(", ")) };
}

export const hasMoney = (row: GridRow, { amount, debit, credit }: Layout): boolean =>
  [amount, debit, credit].some((column) => holdsMoney(cellAt(row, column)));

/** A long description may run on over rows of its own. */
export function withContinuations(rows: GridRow[], layout: Layout): GridRow[] {
  const [column] = layout.descriptions;
  // Notes below a table stand in its first column.
  if (!column || column.index === 0) return rows;
  const joined: GridRow[] = [];
  for (const [at, row] of rows.entries()) {
    const [above, text] = [joined.at(-1), cellAt(row, column)];
    const isOnlyText = text !== "" && row.cells.filter(Boolean).length === 1 && !says(row, TOTAL_LINE);
    const goesOn = above && isOnlyText && rows[at - 1]?.line === row.line - 1 && hasMoney(above, layout);
    if (goesOn)
      joined.splice(-1, 1, withCell(above, column.index, cleanText(`${cellAt(above, column)} ${text}`)));
    else joined.push(row);
  }
  return joined;
}
