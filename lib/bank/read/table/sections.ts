import { parseAmount } from "../amounts";
import { parseDate } from "../dates";
import type { GridRow } from "./grid";
import { type Role, roleOf } from "./headings";

/** One table of a file. Some banks put several in one, such as a current account and its card. */
export interface Section {
  /** Empty when the table has no header. */
  headings: string[];
  /** Its headings name a date and an amount in words that we know. */
  isRecognised?: boolean;
  rows: GridRow[];
  /** The title rows above it. */
  above: GridRow[];
}

const MONEY_ROLES: (Role | null)[] = ["amount", "debit", "credit"];
const isValue = (cell: string) => /\d/.test(cell) && (parseDate(cell) ?? parseAmount(cell)) !== null;

export function looksLikeTransaction(cells: string[]): boolean {
  const dateAt = cells.findIndex((cell) => parseDate(cell));
  return dateAt >= 0 && cells.some((cell, at) => at !== dateAt && parseAmount(cell));
}

export function isHeader(cells: string[]): boolean {
  if (cells.some(isValue)) return false;
  const roles = cells.map(roleOf);
  return roles.includes("date") && roles.some((role) => MONEY_ROLES.includes(role));
}

/** With no header that we know, the table starts at the first run of transactions as wide as most are. */
function unheadedSection(grid: GridRow[]): Section[] {
  const widths = grid.map(({ cells }) => (looksLikeTransaction(cells) ? cells.length : 0));
  const usual = widths.filter(Boolean).sort((a, b) => a - b);
  const width = usual[Math.floor(usual.length / 2)];
  if (!width) return [];
  const start = widths.findIndex(Boolean);
  const before = grid[start - 1]?.cells ?? [];
  const isHeading = before.filter(Boolean).length >= Math.max(2, width / 2) && !before.some(isValue);
  // Without a header, a row above the first good one may be a damaged transaction, and must be reported.
  const first = isHeading ? start : grid.findIndex(({ cells }, at) => at === start || cells.length === width);
  return [{ headings: isHeading ? before : [], rows: grid.slice(first), above: grid.slice(0, first) }];
}

export function findSections(grid: GridRow[]): Section[] {
  const sections: Section[] = [];
  const above: GridRow[] = [];
  for (const row of grid) {
    const current = sections.at(-1);
    if (!isHeader(row.cells)) (current?.rows ?? above).push(row);
    else if (current?.headings.join() !== row.cells.join()) {
      sections.push({ headings: row.cells, isRecognised: true, rows: [], above: current ? [] : above });
    }
  }
  return sections.length > 0 ? sections : unheadedSection(grid);
}
