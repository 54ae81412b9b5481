import { parseAmount } from "../amounts";
import { parseDateCell } from "../dates";
import { balanceTrend, valueOfCell } from "./balance";
import { type Column, filled, holdsMoney, mostly } from "./column";
import { amountRank, currencyInHeading } from "./headings";

/** Either one `amount` column, or `debit` and `credit`, of which a file may have just one. */
export interface MoneyColumns {
  amount?: Column;
  debit?: Column;
  credit?: Column;
  balance?: Column;
  /** Columns that hold a row's amount in place of `amount`, each headed by its own currency. */
  inOtherCurrencies?: Column[];
  /** No heading says which of the two is the debit column: they are only in their usual order. */
  isUnheadedPair?: boolean;
}

const WHOLE_NUMBER = /^\d+$/;
const LIKE_A_REFERENCE = /^0\d|^\d{8}/;
/** More unexplained columns of numbers than this, and the table is no bank statement. */
const MAX_CANDIDATES = 8;

const SHARE_OF_FILLED_CELLS = 0.7;
const SHARE_OF_BOOKED_ROWS = 0.5;

const isNumeric = (column: Column) => mostly(column, parseAmount);
const rowsWithMoney = (column: Column) => column.values.filter(holdsMoney).length;
export const hasNegatives = (column?: Column) =>
  column?.values.some((value) => (valueOfCell(value) ?? 0) < 0);
const isFull = (column: Column) => filled(column).length >= column.values.length * SHARE_OF_FILLED_CELLS;

function best(columns: Column[]): Column | undefined {
  return columns
    .filter(isNumeric)
    .sort(
      (a, b) => Number(isFull(b)) - Number(isFull(a)) || amountRank(b.heading) - amountRank(a.heading),
    )[0];
}

/** Each row has money in one or the other, never in both. */
function takeTurns(a: Column, b: Column): boolean {
  const [inA, inB] = [a.values.map(holdsMoney), b.values.map(holdsMoney)];
  return inA.includes(true) && inB.includes(true) && !inA.some((has, at) => has && inB[at]);
}

/** Columns of numbers that no heading explains, less the references and codes among them. */
function candidatesAmong(columns: Column[]): Column[] {
  const numeric = columns.filter(
    (column) =>
      !column.role && isNumeric(column) && !mostly(column, parseDateCell) && rowsWithMoney(column) > 0,
  );
  const plausible = numeric.filter((column) => !mostly(column, (value) => LIKE_A_REFERENCE.test(value)));
  const priced = plausible.filter((column) => !filled(column).every((value) => WHOLE_NUMBER.test(value)));
  return priced.length > 0 ? priced : plausible;
}

const alternativesTo = (amount: Column, others: Column[]) =>
  others.filter((other) => currencyInHeading(other.heading) && takeTurns(amount, other));

function byHeadings(columns: Column[]): MoneyColumns | null {
  const withRole = (...roles: Column["role"][]) => columns.filter(({ role }) => roles.includes(role));
  const balance = best(withRole("balance"));
  // "Debit/Credit" can head signed amounts as well as a D or a C.
  const amount = best(withRole("amount")) ?? best(withRole("direction"));
  const [debit, credit] = [best(withRole("debit")), best(withRole("credit"))];
  const sides = [debit, credit].filter((column) => column !== undefined);
  const [side] = sides;
  if (!side)
    return amount ? { amount, balance, inOtherCurrencies: alternativesTo(amount, withRole("amount")) } : null;
  const rowsInSides = sides.reduce((sum, column) => sum + rowsWithMoney(column), 0);
  // Beside a debit and a credit column, the amount is the price abroad, which rows have before they are booked.
  const hasBothSides = withRole("debit").length > 0 && withRole("credit").length > 0;
  const needed = amount ? rowsWithMoney(amount) * (hasBothSides ? SHARE_OF_BOOKED_ROWS : 1) : 0;
  if (rowsInSides < needed) return { amount, balance };
  const partner =
    sides.length === 1 ? candidatesAmong(columns).find((other) => takeTurns(side, other)) : undefined;
  if (withRole("debit", "credit").length === 1 && !partner && hasNegatives(side))
    return { amount: side, balance };
  return { debit: debit ?? partner, credit: credit ?? partner, balance };
}

function movesBalance(amount: Column, balance: Column): number {
  const { along, against } = balanceTrend(amount.values.map(valueOfCell), balance.values.map(valueOfCell));
  return along + against;
}

function byValues(columns: Column[]): MoneyColumns | null {
  const candidates = candidatesAmong(columns);
  if (candidates.length > MAX_CANDIDATES) return null;
  const headedBalance = columns.find(({ role }) => role === "balance");
  const pairs = candidates.flatMap((a) => candidates.filter((b) => a !== b).map((b) => ({ a, b })));

  const sides = pairs.find(({ a, b }) => b.index === a.index + 1 && takeTurns(a, b));
  if (sides) {
    const balance = headedBalance ?? candidates.find(({ index }) => index > sides.b.index);
    return { debit: sides.a, credit: sides.b, balance, isUnheadedPair: true };
  }
  const full = candidates.filter(isFull);
  const [first, second] = full;
  if (!first) return null;
  // Holds have no balance, so its column may be far from full.
  const sparseBalance = candidates.find((column) => column !== first && movesBalance(first, column) > 0);
  if (!second) return { amount: first, balance: headedBalance ?? sparseBalance };

  const [proven] = pairs
    .map((pair) => ({ ...pair, steps: movesBalance(pair.a, pair.b) }))
    .sort((x, y) => y.steps - x.steps);
  if (proven && proven.steps * 3 >= proven.a.values.length) return { amount: proven.a, balance: proven.b };

  // Rows are missing or out of order. A balance still comes last, and stays above zero while amounts do not.
  const isAmountThenBalance = full.length === 2 && hasNegatives(first) && !hasNegatives(second);
  return isAmountThenBalance ? { amount: first, balance: second } : null;
}

/** Null when neither headings nor arithmetic single out the amounts. */
export const findMoneyColumns = (columns: Column[]): MoneyColumns | null =>
  byHeadings(columns) ?? byValues(columns);
