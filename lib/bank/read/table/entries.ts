import { fold } from "@/lib/merchants/words";
import { type Direction, isZero, parseAmount, type WrittenAmount } from "../amounts";
import { parseHeadedDate, type WrittenDate } from "../dates";
import type { SkippedRow } from "../statement";
import { joinDistinct } from "../text";
import { type Column, holdsMoney, isBlank } from "./column";
import { type GridRow, usualWidth } from "./grid";
import type { Layout } from "./layout";
import { BALANCE_LINE, NEVER_HAPPENED, PENDING, TOTAL_LINE } from "./row-words";
import type { Section } from "./sections";
import { directionOf } from "./text-columns";

/** A transaction's row, before the file's date order, decimal mark and signs are settled. */
export interface Entry extends GridRow {
  date: WrittenDate;
  otherDate: WrittenDate | null;
  amount: WrittenAmount;
  /** As its column, a D/C column or a mark beside the amount gives it. */
  direction: Direction | null;
  /** Its payee and description together, as evidence. */
  text: string;
  labels: string[];
  isPending: boolean;
}

export function cellAt({ cells }: GridRow, column: Column | undefined): string {
  const cell = cells[column?.index ?? -1] ?? "";
  return isBlank(cell) ? "" : cell;
}

export const cellsAt = (row: GridRow, columns: Column[]): string[] =>
  columns.map((column) => cellAt(row, column)).filter(Boolean);

const MAY_HOLD_MONEY: Column["role"][] = [null, "amount", "debit", "credit"];

const IN_CENTS = /cents|pence/i;
const FIRST_HALF = /^\D{0,5}\d+$/;
const SECOND_HALF = /^\d{1,3}(?:\.\d+)?$/;

const skip = ({ line }: GridRow, reason: string): SkippedRow => ({ line, reason });
const unreadable = (row: GridRow, reason: string): SkippedRow => ({
  ...skip(row, reason),
  isUnreadable: true,
});
const says = (row: GridRow, pattern: RegExp) => row.cells.some((cell) => cell && pattern.test(fold(cell)));

interface Widths {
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
function realign(row: GridRow, layout: Layout, widths: Widths): GridRow | null {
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

function whyUndated(row: GridRow, layout: Layout): SkippedRow | null {
  const written = cellAt(row, layout.dates[0]);
  const hasMoney = [layout.amount, layout.debit, layout.credit].some((at) => holdsMoney(cellAt(row, at)));
  const isShifted = row.cells.length >= layout.columns.length - 1 && row.cells.some(parseHeadedDate);
  if (says(row, BALANCE_LINE) || (!/\d/.test(written) && says(row, TOTAL_LINE))) {
    return hasMoney ? skip(row, "It is a total or a balance, not a transaction.") : null;
  }
  if (!hasMoney && !(isShifted && row.cells.some(holdsMoney))) return null;
  if (says(row, PENDING)) return skip(row, "It is pending and has no date yet. A later export will hold it.");
  if (/\d/.test(written)) return unreadable(row, `"${written}" is not a date.`);
  const isBareSum = row.cells.every((cell) => isBlank(cell) || parseAmount(cell));
  const hasDescription = cellsAt(row, [...layout.payees, ...layout.descriptions]).length > 0;
  return (hasDescription && !isBareSum ? unreadable : skip)(row, "It has no date.");
}

function inWholeUnits(amount: WrittenAmount, layout: Layout): WrittenAmount {
  if (!IN_CENTS.test(layout.amount?.heading ?? "") || /\D/.test(amount.figure)) return amount;
  const digits = amount.figure.padStart(3, "0");
  return { ...amount, figure: `${digits.slice(0, -2)}.${digits.slice(-2)}` };
}

function amountIn(row: GridRow, layout: Layout): Pick<Entry, "amount" | "direction"> | SkippedRow {
  const sides = [
    {
      cell: cellAt(row, layout.amount),
      direction: directionOf(row.cells[layout.direction?.index ?? -1] ?? ""),
    },
    { cell: cellAt(row, layout.debit), direction: "out" as const },
    { cell: cellAt(row, layout.credit), direction: "in" as const },
  ];
  // A bank's own charge may have nothing but the fee column filled.
  if (layout.debit && sides.every(({ cell }) => !cell))
    sides.push({ cell: cellAt(row, layout.fee), direction: "out" });
  const found = [];
  for (const { cell, direction } of sides.filter((side) => side.cell)) {
    const amount = parseAmount(cell);
    if (!amount) return unreadable(row, `"${cell}" is not an amount.`);
    found.push({ amount: inWholeUnits(amount, layout), direction: direction ?? amount.direction });
  }
  const moved = found.filter(({ amount }) => !isZero(amount));
  if (moved.length > 1) return unreadable(row, "It has both a debit and a credit.");
  const unexplained = layout.columns.filter(
    (column) => MAY_HOLD_MONEY.includes(column.role) && column !== layout.balance,
  );
  const hasStrayMoney = found.length === 0 && cellsAt(row, unexplained).some(holdsMoney);
  return moved[0] ?? found[0] ?? (hasStrayMoney ? unreadable : skip)(row, "It has no amount.");
}

function toEntry(row: GridRow, layout: Layout, widths: Widths): Entry | SkippedRow | null {
  const [first = "", second = ""] = layout.dates.map((column) => cellAt(row, column));
  const otherDate = parseHeadedDate(second);
  const date = parseHeadedDate(first) ?? (/\d/.test(first) ? null : otherDate);
  if (!date) return whyUndated(row, layout);

  const texts = cellsAt(row, [...layout.payees, ...layout.descriptions]);
  const labels = cellsAt(row, layout.labels);
  // A balance line has its few words wherever the bank found room, or is just shorter than the rest.
  const isStub = widths.header === 0 && row.cells.length < widths.usual;
  const isBalance =
    texts.length > 0
      ? texts.every((text) => BALANCE_LINE.test(fold(text)))
      : isStub || says(row, BALANCE_LINE);
  if (isBalance) return skip(row, "It is a balance, not a transaction.");
  const status = fold(cellAt(row, layout.status));
  if (NEVER_HAPPENED.test(status)) return skip(row, `Its status is "${cellAt(row, layout.status)}".`);

  const money = amountIn(row, layout);
  if ("reason" in money) return money;
  const isPending = [status, fold(first), fold(second)].some((text) => PENDING.test(text));
  return { ...row, ...money, date, otherDate, text: joinDistinct(texts), labels, isPending };
}

export function readEntries(section: Section, layout: Layout): { entries: Entry[]; skipped: SkippedRow[] } {
  const widths = { header: section.headings.length, usual: usualWidth(section.rows) };
  const results = section.rows.flatMap((row) => {
    const aligned = realign(row, layout, widths);
    const reason = "It has more cells than the header. Put quotes around any value that holds the separator.";
    return (aligned ? toEntry(aligned, layout, widths) : unreadable(row, reason)) ?? [];
  });
  return {
    entries: results.filter((result) => "amount" in result),
    skipped: results.filter((result) => "reason" in result),
  };
}
