import { parseAmount } from "../amounts";
import { parseDateCell } from "../dates";
import { type GridRow, withCell } from "./grid";
import { mayHeadDates, type Role, roleOf } from "./headings";
import { BALANCE_LINE, PENDING, says, TOTAL_LINE } from "./row-words";

/** One table of a file. Some banks put several in one, such as a current account and its card. */
export interface Section {
  /** Empty when the table has no header. */
  headings: string[];
  /** Its headings name a date and an amount in words that we know. */
  isRecognised?: boolean;
  rows: GridRow[];
  /** The title rows above it. */
  above: GridRow[];
  /** The lines on which its header comes again. */
  repeatedHeaders?: number[];
}

const MONEY_ROLES: (Role | null)[] = ["amount", "debit", "credit"];
const isValue = (cell: string) => /\d/.test(cell) && (parseDateCell(cell) ?? parseAmount(cell)) !== null;

export function looksLikeTransaction(cells: string[]): boolean {
  const dateAt = cells.findIndex((cell) => parseDateCell(cell));
  return dateAt >= 0 && cells.some((cell, at) => at !== dateAt && parseAmount(cell));
}

export function isHeader(cells: string[]): boolean {
  if (cells.some(isValue) || !cells.some(mayHeadDates)) return false;
  const roles = cells.map(roleOf);
  return roles.includes("date") && roles.some((role) => MONEY_ROLES.includes(role));
}

const dateColumnOf = ({ cells }: GridRow) =>
  looksLikeTransaction(cells) ? cells.findIndex((cell) => parseDateCell(cell)) : null;

/** With no header that we know, the table starts at the first row that has its date where the later ones do. */
function unheadedSection(grid: GridRow[]): Section[] {
  const dateColumns = grid.map(dateColumnOf);
  const found = dateColumns.filter((column) => column !== null);
  const usual = found[Math.floor(found.length / 2)];
  if (usual === undefined) return [];
  const start = dateColumns.indexOf(usual);
  const width = grid[start]?.cells.length ?? 0;
  const before = grid[start - 1]?.cells ?? [];
  const isHeading = before.filter(Boolean).length >= Math.max(2, width / 2) && !before.some(isValue);
  // A row of the same shape above the first good one is a damaged transaction, and must be reported.
  const isDamaged = ({ cells }: GridRow, at: number) => cells.length === width && dateColumns[at] === null;
  const first = isHeading ? start : grid.findIndex((row, at) => at === start || isDamaged(row, at));
  return [{ headings: isHeading ? before : [], rows: grid.slice(first), above: grid.slice(0, first) }];
}

/**
 * A table laid out like a paper statement dates only the first row of each day. The parts of a split
 * transaction have no date either, but then no balance.
 */
function withDatesFilledDown(section: Section): Section {
  const roles = section.headings.map(roleOf);
  const has = ({ cells }: GridRow, wanted: (Role | null)[]) =>
    cells.some((cell, at) => cell && wanted.includes(roles[at] ?? null));
  const isUndated = (row: GridRow) =>
    !has(row, ["date"]) &&
    has(row, MONEY_ROLES) &&
    has(row, ["payee", "description"]) &&
    ![BALANCE_LINE, TOTAL_LINE, PENDING].some((words) => says(row, words));
  if (!section.rows.some((row) => isUndated(row) && has(row, ["balance"]))) return section;

  const dateAt = roles.indexOf("date");
  let date = "";
  const rows = section.rows.map((row) => {
    date = row.cells[dateAt] || date;
    return isUndated(row) ? withCell(row, dateAt, date) : row;
  });
  return { ...section, rows };
}

export function findSections(grid: GridRow[]): Section[] {
  const sections: Section[] = [];
  const above: GridRow[] = [];
  for (const row of grid) {
    const current = sections.at(-1);
    if (!isHeader(row.cells)) (current?.rows ?? above).push(row);
    else if (current?.headings.join() !== row.cells.join()) {
      sections.push({
        headings: row.cells,
        isRecognised: true,
        rows: [],
        above: current ? [] : above,
        repeatedHeaders: [],
      });
    } else current.repeatedHeaders?.push(row.line);
  }
  return sections.length > 0 ? sections.map(withDatesFilledDown) : unheadedSection(grid);
}
