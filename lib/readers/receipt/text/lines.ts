import { type Amount, findAmounts } from "@/lib/base/amounts";
import { isCurrency } from "@/lib/base/money";
import { fold } from "@/lib/base/text";
import { CELL_SEPARATOR } from "@/lib/readers/document/text-layout";
import { END_OF_RECEIPT, NAME_COLUMN, PRICE_COLUMN, QUANTITY_COLUMN } from "../vocabulary/items";
import { PROMOTION } from "../vocabulary/kinds";
import { FEE, INCLUDING, SUBTOTAL, TAX, TOTAL } from "../vocabulary/labels";

export interface Line {
  text: string;
  /** `text` in lower case and without accents, for matching vocabulary. */
  folded: string;
  amounts: Amount[];
}

const MAX_HEADING_LENGTH = 30;

export const cellsOf = (text: string): string[] => text.split(CELL_SEPARATOR);

export const toLine = (text: string): Line => ({ text, folded: fold(text), amounts: findAmounts(text) });

/** The text without these parts of it, which are in order. */
export const withoutSpans = (text: string, spans: { start: number; end: number }[]): string =>
  spans.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);

export const says = (pattern: RegExp, lines: Line[]): boolean =>
  lines.some(({ folded }) => pattern.test(folded));

export const isOnlyAnAmount = (line?: Line): boolean =>
  line?.amounts[0]?.start === 0 && line.amounts[0].end === line.text.length;

const MAX_HEADER_WORDS = 7;

/** Plain text may part a table's headings by single spaces. */
export function headingsOf(folded: string): string[] {
  const [cells, words] = [cellsOf(folded), folded.split(" ")];
  const isSpaced =
    cells.length === 1 &&
    words.length <= MAX_HEADER_WORDS &&
    words.some((word) => QUANTITY_COLUMN.test(word));
  if (isSpaced) return words;
  return cells.flatMap((cell) => {
    const [count = "", name = "", more] = cell.split(" ");
    return !more && QUANTITY_COLUMN.test(count) && NAME_COLUMN.test(name) ? [count, name] : cell;
  });
}

export function isItemTableHeader(folded: string): boolean {
  const cells = headingsOf(folded);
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

/** "2x" above "Garlic Naan" counts the item below it, not the one above. */
const joinCountToName = (count: string, name: string) =>
  /^\d{1,2} ?[x×]$/.test(count) && /^\p{L}{2}/u.test(name) && findAmounts(name).length === 0
    ? [`${count} ${name}`]
    : null;

/** A currency sign in a cell or in brackets of its own belongs to the figure beside it. */
const joinLoneSigns = (text: string) =>
  text
    .replace(/\(([円個点])\)/g, "$1")
    .replace(/(?<=^|\| )(\p{Sc}) \| (?=\d)/gu, "$1")
    .replace(/(?<=\d) \| ([.,]) \| (?=\d\d$)/, "$1")
    .replace(/(?<=\| )([A-Z]{3}) \| (?=[\d.,]{1,12}[.,]\d\d$)/, (cell, code) =>
      isCurrency(code) ? `${code} ` : cell,
    )
    .replace(/(?<=\d[.,]\d\d) \| ([A-Z]{3})$/, (cell, code) => (isCurrency(code) ? ` ${code}` : cell))
    .replace(/(?<=\d) \| (\p{Sc})$/u, " $1");

/** A till prints a tax code, or a minus, after the price. */
const withoutTillMarks = (text: string) =>
  text.replace(/(?<=\| \d{1,5}[.,]\d\d)[ABEFNTX]$/, "").replace(/(?<=\| )(\d{1,5}[.,]\d\d) ?-$/, "-$1");

const withoutLeaders = (text: string) => text.replace(/ ?\.{4,80} ?(?=\D{0,4}\d)/, CELL_SEPARATOR);

const FIGURE_ONLY = /^(?:[^\p{L}|]*\d[^\p{L}|]*|free|gratis)$/iu;
const SUM_OR_CHARGE = [TOTAL, SUBTOTAL, TAX, FEE];
const MAX_STACKED = 10;

const areLabelsOfSums = (labels: string[]) =>
  labels.every((label) => !label.includes("|") && findAmounts(label).length === 0) &&
  labels.filter((label) => SUM_OR_CHARGE.some((kind) => kind.test(fold(label)))).length > 1;

/** Two tables side by side come out as all the labels, then all the figures. This pairs them up again. */
function pairStackedColumns(texts: string[]): string[] {
  const lines: string[] = [];
  for (let index = 0; index < texts.length; index++) {
    const ahead = texts.slice(index, index + MAX_STACKED);
    const count = [...ahead, ""].findIndex((text) => !FIGURE_ONLY.test(text));
    const labels = count > 1 ? lines.slice(-count) : [];
    if (labels.length === count && areLabelsOfSums(labels)) {
      lines.splice(-count, count, ...labels.map((label, row) => label + CELL_SEPARATOR + ahead[row]));
      index += count - 1;
    } else lines.push(texts[index] ?? "");
  }
  return lines;
}

const CHARGE_FIRST = new RegExp(
  `^[ |,;]{1,3}(?:[a-z]{1,12} )?(?:${SUM_OR_CHARGE.map(({ source }) => source).join("|")})[ :|]{1,4}$`,
);

/** "Subtotal $5 Tax $1 Total $6", as text made from a table runs on, becomes a line for each. */
function splitRunOnRows(text: string): string[] {
  const { folded, amounts } = toLine(text);
  const cuts = amounts.slice(0, -1).flatMap(({ end }, at) => {
    const between = folded.slice(end, amounts[at + 1]?.start);
    return CHARGE_FIRST.test(between) && !INCLUDING.test(between) ? end : [];
  });
  return [0, ...cuts].map((from, at) => text.slice(from, cuts[at]).replace(/^[ |,;]+/, ""));
}

const COUNT_AT_PRICE = /^(\d{1,3}) ?[@x] ?\D{0,3}[\d.,]+$/;

/** Some tills print "2 @ 3.49" above the item, and most below. The product shows which. */
function withCountsBelow(lines: Line[]): Line[] {
  const ordered = [...lines];
  for (const [index, line] of lines.entries()) {
    const cost = Number(COUNT_AT_PRICE.exec(line.folded)?.[1]) * (line.amounts[0]?.mills ?? 0);
    const [above, below] = [ordered[index - 1], lines[index + 1]];
    const costs = (other?: Line) => other?.amounts.at(-1)?.mills === cost;
    const isItem = (other?: Line) => other?.amounts.length === 1 && /^\p{L}{2}/u.test(other.text);
    if (below && isItem(below) && costs(below) && isItem(above) && !costs(above) && !TOTAL.test(below.folded))
      ordered.splice(index, 2, below, line);
  }
  return ordered;
}

export function toLines(texts: string[]): Line[] {
  const rows = texts.map(withoutLeaders).map(joinLoneSigns).map(withoutTillMarks).flatMap(splitRunOnRows);
  const lines: string[] = [];
  for (let index = 0; index < rows.length; index++) {
    const text = rows[index] ?? "";
    const next = rows[index + 1] ?? "";
    const pairs = pairWithHeadings(text, next) ?? joinCountToName(text, next);
    lines.push(...(pairs ?? [text]));
    if (pairs) index++;
  }
  return withCountsBelow(pairStackedColumns(lines).map(toLine));
}

/** Where the adverts begin: the first heading of one that comes after a price. */
export function endOfReceipt(lines: Line[]): number {
  const firstPrice = lines.findIndex(({ amounts, folded }) => amounts.length > 0 && !PROMOTION.test(folded));
  const end = lines.findIndex(({ folded }, index) => index > firstPrice && END_OF_RECEIPT.test(folded));
  return end < 0 ? lines.length : end;
}
