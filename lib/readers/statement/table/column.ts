import { isZero, parseAmount } from "../amounts";
import { parseDateCell, parseHeadedDate } from "../dates";
import type { GridRow } from "./grid";
import { type Role, roleOf } from "./headings";
import type { Section } from "./sections";

export interface Column {
  index: number;
  heading: string;
  role: Role | null;
  /** Its cells in the table's dated rows, empty ones included. */
  values: string[];
}

/** What banks put in a cell that has nothing to say. */
const PLACEHOLDER = /^(?:[-–—*]{0,3}|n\/?a|null)$/i;
export const isBlank = (cell: string): boolean => PLACEHOLDER.test(cell);

export function cellAt({ cells }: GridRow, column: Column | undefined): string {
  const cell = cells[column?.index ?? -1] ?? "";
  return isBlank(cell) ? "" : cell;
}

export const cellsAt = (row: GridRow, columns: Column[]): string[] =>
  columns.map((column) => cellAt(row, column)).filter(Boolean);

export const filled = (column: Column): string[] => column.values.filter((value) => !isBlank(value));

const PROFILE_SIZE = 500;

/** Whether most of the column's values pass. A few bad cells are their rows' fault, not the column's. */
export function mostly(column: Column, test: (value: string) => unknown): boolean {
  const values = filled(column).slice(0, PROFILE_SIZE);
  return values.length > 0 && values.filter(test).length * 2 >= values.length;
}

export function holdsMoney(cell: string): boolean {
  const amount = parseAmount(cell);
  return amount !== null && !isZero(amount);
}

export function columnsOf({ headings, rows }: Section): Column[] {
  const roles = headings.map(roleOf);
  const isDate = (cell: string, at: number) => (roles[at] === "date" ? parseHeadedDate : parseDateCell)(cell);
  const dated = rows.filter(({ cells }) => cells.some(isDate));
  const width = dated.reduce((widest, { cells }) => Math.max(widest, cells.length), headings.length);
  return Array.from({ length: width }, (_, index) => ({
    index,
    heading: headings[index] ?? "",
    role: roles[index] ?? null,
    values: dated.map(({ cells }) => cells[index] ?? ""),
  }));
}
