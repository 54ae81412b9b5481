import { CELL_SEPARATOR } from "@/lib/mail/read/text-layout";
import { END_OF_RECEIPT, NAME_COLUMN, PRICE_COLUMN, QUANTITY_COLUMN } from "../vocabulary/items";
import { FEE, SUBTOTAL, TAX, TOTAL } from "../vocabulary/labels";
import { type Amount, findAmounts } from "./amounts";
import { fold } from "./phrases";

export interface Line {
  text: string;
  /** `text` in lower case and without accents, for matching vocabulary. */
  folded: string;
  amounts: Amount[];
}

const MAX_LINES = 3000;
const MAX_LINE_LENGTH = 600;
const MAX_HEADING_LENGTH = 30;

export const cellsOf = (text: string): string[] => text.split(CELL_SEPARATOR);

export const toLine = (text: string): Line => ({ text, folded: fold(text), amounts: findAmounts(text) });

export const says = (pattern: RegExp, lines: Line[]): boolean =>
  lines.some(({ folded }) => pattern.test(folded));

export function isItemTableHeader(folded: string): boolean {
  const cells = cellsOf(folded);
  const columns = [NAME_COLUMN, QUANTITY_COLUMN, PRICE_COLUMN].filter((column) =>
    cells.some((cell) => column.test(cell)),
  );
  return cells.length > 1 && columns.length > 1 && !/\d/.test(folded);
}

/** "Date | Total" above "May 4 | $5.00" becomes "Date | May 4" and "Total | $5.00". */
function pairWithHeadings(headings: string, values: string): string[] | null {
  const [names, cells] = [cellsOf(headings), cellsOf(values)];
  const areHeadings = names.every((name) => name.length <= MAX_HEADING_LENGTH && !/\d/.test(name));
  if (names.length < 2 || names.length !== cells.length || !areHeadings) return null;
  // "Shipping | Free" above "Total | $5.00" is already two labelled values.
  const isLabelledValue = cells.length === 2 && !/^\D{0,4}\d|\d{4}/.test(cells[0] ?? "");
  if (isLabelledValue || !/\d/.test(values) || names[0]?.endsWith(":") !== names.at(-1)?.endsWith(":"))
    return null;
  if (isItemTableHeader(fold(headings))) return null;
  const isAboutAPurchase = names.some(
    (name) => PRICE_COLUMN.test(fold(name)) || /dat[eua]|fecha|#|numb?er/i.test(name),
  );
  return isAboutAPurchase ? names.map((name, column) => name + CELL_SEPARATOR + cells[column]) : null;
}

/** A currency sign in a cell or in brackets of its own belongs to the figure beside it. */
const joinLoneSigns = (text: string) =>
  text
    .replace(/\(([円個点])\)/g, "$1")
    .replace(/(?<=^|\| )(\p{Sc}) \| (?=\d)/gu, "$1")
    .replace(/(?<=\d) \| (\p{Sc})$/u, " $1");

const FIGURE_ONLY = /^(?:[^\p{L}|]*\d[^\p{L}|]*|free|gratis)$/iu;
const SUM_OR_CHARGE = [TOTAL, SUBTOTAL, TAX, FEE];
const MAX_STACKED = 10;

/** Two tables side by side come out as all the labels, then all the figures. This pairs them up again. */
function pairStackedColumns(texts: string[]): string[] {
  const lines: string[] = [];
  for (let index = 0; index < texts.length; index++) {
    const ahead = texts.slice(index, index + MAX_STACKED);
    const count = [...ahead, ""].findIndex((text) => !FIGURE_ONLY.test(text));
    const labels = count > 1 ? lines.slice(-count) : [];
    const areLabels =
      labels.length === count &&
      labels.every((label) => !label.includes("|") && findAmounts(label).length === 0);
    if (
      count > 1 &&
      areLabels &&
      labels.filter((label) => SUM_OR_CHARGE.some((kind) => kind.test(fold(label)))).length > 1
    ) {
      lines.splice(-count, count, ...labels.map((label, row) => label + CELL_SEPARATOR + ahead[row]));
      index += count - 1;
    } else lines.push(texts[index] ?? "");
  }
  return lines;
}

export function toLines(texts: string[]): Line[] {
  const bounded = texts.slice(0, MAX_LINES).map((text) => joinLoneSigns(text.slice(0, MAX_LINE_LENGTH)));
  const lines: string[] = [];
  for (let index = 0; index < bounded.length; index++) {
    const text = bounded[index] ?? "";
    const pairs = pairWithHeadings(text, bounded[index + 1] ?? "");
    lines.push(...(pairs ?? [text]));
    if (pairs) index++;
  }
  return pairStackedColumns(lines).map(toLine);
}

/** Where the adverts begin: the first heading of one that comes after a price. */
export function endOfReceipt(lines: Line[]): number {
  const firstPrice = lines.findIndex(({ amounts }) => amounts.length > 0);
  const end = lines.findIndex(({ folded }, index) => index > firstPrice && END_OF_RECEIPT.test(folded));
  return end < 0 ? lines.length : end;
}
