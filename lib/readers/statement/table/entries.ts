import { simplify } from "@/lib/base/text";
import type { WrittenDate } from "@/lib/base/written-dates";
import { type Direction, isZero, parseAmount, type WrittenAmount } from "../amounts";
import { parseHeadedDate } from "../dates";
import { NO_DATE_YET, type SkippedRow } from "../statement";
import { cleanText, joinDistinct } from "../text";
import { headsASplit } from "./apps";
import { type Column, cellAt, cellsAt, holdsMoney, isBlank } from "./column";
import { directionOf } from "./direction-column";
import { type GridRow, usualWidth } from "./grid";
import { currencyInHeading } from "./headings";
import { withHoldsMarked } from "./holds";
import type { Layout } from "./layout";
import { hasMoney, realign, type Widths, withContinuations } from "./mend-rows";
import { pastedTwice } from "./pasted";
import { BALANCE_LINE, NAMES_A_HOLD, PENDING, says, TOTAL_LINE } from "./row-words";
import type { Section } from "./sections";
import { byStanding, isVoidStatus } from "./standing";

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
  /** A hold without a date. `date` is borrowed, only so that the row has one until the dates are settled. */
  isUndated: boolean;
  isVoided: boolean;
}

const MAY_HOLD_MONEY: Column["role"][] = [null, "amount", "debit", "credit"];

const IN_CENTS = /cents|pence/i;

const skip = ({ line }: GridRow, reason: string): SkippedRow => ({ line, reason });
export const unreadable = (row: GridRow, reason: string): SkippedRow => ({
  ...skip(row, reason),
  isUnreadable: true,
  text: cleanText(row.cells.filter(Boolean).join(", ")),
});

const calledOff = (row: GridRow, { status }: Layout) => skip(row, `Its status is "${cellAt(row, status)}".`);

function whyUndated(row: GridRow, layout: Layout): SkippedRow | null {
  const written = cellAt(row, layout.dates[0]);
  const isShifted = row.cells.length >= layout.columns.length - 1 && row.cells.some(parseHeadedDate);
  if (says(row, BALANCE_LINE) || (!/\d/.test(written) && says(row, TOTAL_LINE))) {
    return hasMoney(row, layout) ? skip(row, "It is a total or a balance, not a transaction.") : null;
  }
  if (!hasMoney(row, layout) && !(isShifted && row.cells.some(holdsMoney))) return null;
  if (says(row, PENDING)) return skip(row, NO_DATE_YET);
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

function whyNoAmount(row: GridRow, layout: Layout): SkippedRow {
  const unexplained = layout.columns.filter(
    (column) => MAY_HOLD_MONEY.includes(column.role) && column !== layout.balance,
  );
  if (!cellsAt(row, unexplained).some(holdsMoney)) return skip(row, "It has no amount.");
  const isUnbooked = cellsAt(row, layout.dates).length < layout.dates.length;
  return isUnbooked
    ? skip(row, "It is not booked yet. A later export will hold it.")
    : unreadable(row, "It has no amount.");
}

/** The amount's cell, with its currency where that is only in the column's heading. */
function amountCell(row: GridRow, { amount, inOtherCurrencies }: Layout): string {
  const other = inOtherCurrencies?.find((column) => holdsMoney(cellAt(row, column)));
  return other ? `${cellAt(row, other)} ${currencyInHeading(other.heading)}` : cellAt(row, amount);
}

function amountIn(row: GridRow, layout: Layout): Pick<Entry, "amount" | "direction"> | SkippedRow {
  const sides = [
    {
      cell: amountCell(row, layout),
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
  return moved[0] ?? found[0] ?? whyNoAmount(row, layout);
}

function dateIn(row: GridRow, layout: Layout): WrittenDate | null {
  const [first = "", second = ""] = layout.dates.map((column) => cellAt(row, column));
  return parseHeadedDate(first) ?? (/\d/.test(first) ? null : parseHeadedDate(second));
}

/** It says that it is a hold, or it stands above the booked rows with a name and an amount but no balance. */
function isUndatedHold(row: GridRow, layout: Layout, firstDated: GridRow): boolean {
  const isBlankDate = !/\d/.test(cellsAt(row, layout.dates).join());
  if (!isBlankDate || !hasMoney(row, layout) || says(row, BALANCE_LINE)) return false;
  if (cellsAt(row, [...layout.payees, ...layout.descriptions]).length === 0) return false;
  const isFlagged = PENDING.test(
    simplify(cellsAt(row, [...layout.dates, ...(layout.status ? [layout.status] : [])]).join(" ")),
  );
  if (isFlagged || says(row, TOTAL_LINE)) return isFlagged;
  const lacksBalance = layout.balance !== undefined && !/\d/.test(cellAt(row, layout.balance));
  return says(row, PENDING) || says(row, NAMES_A_HOLD) || (lacksBalance && row.line < firstDated.line);
}

function toEntry(
  row: GridRow,
  layout: Layout,
  widths: Widths,
  firstDated?: GridRow,
): Entry | SkippedRow | null {
  const [first = "", second = ""] = layout.dates.map((column) => cellAt(row, column));
  const ownDate = dateIn(row, layout);
  const date =
    ownDate ?? (firstDated && isUndatedHold(row, layout, firstDated) ? dateIn(firstDated, layout) : null);
  if (!date) return whyUndated(row, layout);

  const texts = cellsAt(row, [...layout.payees, ...layout.descriptions]);
  const labels = cellsAt(row, layout.labels);
  // A balance line has its few words wherever the bank found room, or is just shorter than the rest.
  const isStub = widths.header === 0 && row.cells.length < widths.usual;
  const isBalance =
    texts.length > 0
      ? texts.every((text) => BALANCE_LINE.test(simplify(text)))
      : isStub || says(row, BALANCE_LINE);
  if (isBalance) return skip(row, "It is a balance, not a transaction.");
  if (headsASplit(row, layout.app)) return skip(row, "It only heads the parts of a split, which follow it.");
  const status = simplify(cellAt(row, layout.status));
  const isVoided = isVoidStatus(status, layout);

  const money = amountIn(row, layout);
  if ("reason" in money) return isVoided ? calledOff(row, layout) : money;
  const isUndated = !ownDate;
  const isPending =
    isUndated || [status, simplify(first), simplify(second)].some((text) => PENDING.test(text));
  const otherDate = parseHeadedDate(second);
  return {
    ...row,
    ...money,
    date,
    otherDate,
    text: joinDistinct(texts),
    labels,
    isPending,
    isUndated,
    isVoided,
  };
}

export function readEntries(section: Section, layout: Layout) {
  const widths = { header: section.headings.length, usual: usualWidth(section.rows) };
  const firstDated = section.rows.find((row) => dateIn(row, layout));
  const results = withContinuations(section.rows, layout).flatMap((row) => {
    const aligned = realign(row, layout, widths);
    const reason = "It has more cells than the header. Put quotes around any value that holds the separator.";
    return (aligned ? toEntry(aligned, layout, widths, firstDated) : unreadable(row, reason)) ?? [];
  });
  const { moved, voided, neither } = byStanding(
    results.filter((result) => "amount" in result),
    layout,
  );
  const repeats = pastedTwice(moved, section, layout);
  const skipped = [
    ...[...repeats].map((row) => skip(row, "It repeats an earlier row, balance and all.")),
    ...results.filter((result) => "reason" in result),
    ...voided.map((row) => calledOff(row, layout)),
    ...neither.map((row) => skip(row, "It is neither money in nor money out.")),
  ];
  return {
    entries: withHoldsMarked(
      moved.filter((entry) => !repeats.has(entry)),
      layout,
    ),
    voided,
    skipped: skipped.sort((a, b) => a.line - b.line),
  };
}
