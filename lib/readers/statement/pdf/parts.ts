import { groupBy, inBatches } from "@/lib/base/collections";
import { type Cell, isMoney, type Line, type Money, textOf } from "./cells";
import { type Heading, headerIn, holdsMoney } from "./headings";
import { asRowDate, leadingDates, type RowDate } from "./row-dates";

/** A line taken apart as if it were a transaction. */
export interface Parts {
  line: Line;
  /** Where the line is a table's header. */
  headings: Heading[] | null;
  dates: RowDate[];
  words: Cell[];
  text: string;
  amounts: Money[];
  /** What is printed beside the table, such as a box of reward points. */
  margin: Cell[];
}

const REFERENCE = /^[\dA-Z]*\d[\dA-Z]*[ *^]*$/;
const CELLS_OF_A_CHEQUE = 3;

const dateIn = (cell: Cell) => (isMoney(cell) ? null : asRowDate(cell.text));
const commonest = <Value>(values: Value[]) =>
  [...groupBy(values, (value) => value)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];

/** A card's or a cheque's number may come before the date, and a value date anywhere after it. */
function split(cells: Cell[], usuallyHasYear: boolean) {
  const [first] = cells;
  const reference = first && REFERENCE.test(first.text) && !asRowDate(first.text) ? [first] : [];
  const { dates, rest } = leadingDates(cells.slice(reference.length), usuallyHasYear);
  const valueDate = dates.length === 1 ? rest.slice(1).find(dateIn) : undefined;
  const body = dates.length > 0 ? rest.filter((cell) => cell !== valueDate) : cells;
  // A reference, a mark or the description may stand to the right of the amounts.
  const lastInColumn = body.findLastIndex((cell) => isMoney(cell) && !cell.isInline);
  const end = (lastInColumn >= 0 ? lastInColumn : body.findLastIndex(isMoney)) + 1;
  const start = body.slice(0, end).findLastIndex((cell) => !isMoney(cell)) + 1;
  const choices = [body.slice(0, start), body.slice(end), dates.length > 0 ? reference : []];
  const words = choices.find((choice) => choice.length > 0) ?? [];
  const second = valueDate && dateIn(valueDate);
  return {
    dates: second ? [...dates, second] : dates,
    words,
    text: textOf(words),
    amounts: body.slice(start, end).filter(isMoney),
  };
}

/** Some banks print the date between the amount and the balance. */
function withDateFirst(cells: Cell[]): Cell[] {
  const [first] = cells;
  const [amount, date, balance] = cells.slice(-3);
  const isBetween =
    cells.length > 3 && amount && isMoney(amount) && date && dateIn(date) && balance && isMoney(balance);
  return isBetween && first && leadingDates(cells).dates.length === 0 && !REFERENCE.test(first.text)
    ? [date, ...cells.filter((cell) => cell !== date)]
    : cells;
}

/** Cheques are listed two or three abreast. */
function sideBySide(cells: Cell[]): Cell[][] {
  const groups = [...inBatches(cells, CELLS_OF_A_CHEQUE)];
  const isCheque = ([number, date, amount]: Cell[]) =>
    REFERENCE.test(number?.text ?? "") && asRowDate(date?.text ?? "") && amount && isMoney(amount);
  return groups.length > 1 && groups.every(isCheque) ? groups : [cells];
}

/** Where a table's last column of amounts ends, if no other column that we know follows it. */
function rightEdgeOf(header: Heading[], dated: Line[]): number | undefined {
  const last = header.findLast(({ role }) => role);
  if (!last || !holdsMoney(last)) return undefined;
  const ends = dated.flatMap(({ cells }) => {
    const amount = cells.find((cell) => isMoney(cell) && cell.right > last.cell.left);
    return amount ? Math.round(amount.right) : [];
  });
  return Math.max(commonest(ends) ?? Number.POSITIVE_INFINITY, last.cell.right);
}

export function partsOf(lines: Line[]): Parts[] {
  const firstDates = lines.map(({ cells }) => (cells.length > 1 ? leadingDates(cells).dates[0] : undefined));
  const usuallyHasYear = commonest(firstDates.flatMap((date) => date?.hasYear ?? [])) ?? true;
  const headers = lines.map((line, at) => headerIn(line, lines[at - 1]));
  let [start, page] = [0, 0];
  const tables = groupBy(lines, (line) => {
    if (headers[line.index] || line.page !== page) [start, page] = [line.index, line.page];
    return start;
  });
  return [...tables].flatMap(([top, table]) => {
    const dated = table.filter(({ index }) => firstDates[index]);
    const edge = rightEdgeOf(headers[top] ?? [], dated) ?? Number.POSITIVE_INFINITY;
    const bottom = dated.at(-1)?.index ?? top;
    return table.flatMap((whole) => {
      const isBeside = ({ left }: Cell) => whole.index <= bottom && left > edge;
      const margin = whole.cells.filter(isBeside);
      const cheques = sideBySide(whole.cells);
      const line = { ...whole, cells: whole.cells.filter((cell) => !isBeside(cell)) };
      const shared = { line, headings: headers[line.index] ?? null, margin };
      return (cheques.length > 1 ? cheques : [line.cells]).map((cells) => ({
        ...shared,
        ...split(withDateFirst(cells), usuallyHasYear),
      }));
    });
  });
}
