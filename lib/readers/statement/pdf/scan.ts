import { inBatches } from "@/lib/base/collections";
import { type Cell, isMoney, type Line, type Money, textOf } from "./cells";
import { balanceNamedBy, type Figure, figureOf, figuresIn } from "./figures";
import { type Heading, headerIn, type Section, sectionNamedBy } from "./headings";
import { asRowDate, leadingDates, type RowDate } from "./row-dates";

/** A transaction as printed, before it is known which of its amounts is which. */
export interface PrintedRow {
  line: Line;
  dates: RowDate[];
  /** Its line has no date, so it has that of the row above. */
  isDateInherited: boolean;
  /** Interest or a fee that only the summary lists. */
  isFromSummary?: boolean;
  /** Its description, a line at a time. */
  texts: string[];
  /** Where the description starts. */
  left: number;
  amounts: Money[];
  header: Heading[] | null;
  section: Section | null;
}

export interface Scan {
  rows: PrintedRow[];
  figures: (Figure & Pick<PrintedRow, "header">)[];
}

/** In heights of the type. */
const [WRAP_GAP, WRAP_OUTDENT, WRAP_INDENT] = [2.2, 0.5, 3];
const MAX_DESCRIPTION_LINES = 8;
const REFERENCE = /^[\dA-Z]*\d[\dA-Z]*[ *^]*$/;
const CELLS_OF_A_CHEQUE = 3;

/** A line's dates, words and trailing amounts. A card's or a cheque's number may come before the date. */
function partsOf(cells: Cell[]) {
  const reference =
    REFERENCE.test(cells[0]?.text ?? "") && !asRowDate(cells[0]?.text ?? "") ? cells.slice(0, 1) : [];
  const { dates, rest } = leadingDates(cells.slice(reference.length));
  const body = dates.length > 0 ? rest : cells;
  // A reference or a mark may stand to the right of the amounts.
  const end = body.findLastIndex(isMoney) + 1;
  const start = body.slice(0, end).findLastIndex((cell) => !isMoney(cell)) + 1;
  const words = end > 0 ? body.slice(0, start) : body;
  const valueDate = dates.length === 1 && words.length > 1 ? asRowDate(words.at(-1)?.text ?? "") : null;
  const named = words.length > 0 ? words : body.slice(end);
  return {
    dates: valueDate ? [...dates, valueDate] : dates,
    words: valueDate ? words.slice(0, -1) : named.length > 0 || dates.length === 0 ? named : reference,
    amounts: body.slice(start, end).filter(isMoney),
  };
}

/** Cheques are listed two or three abreast. */
function sideBySide({ cells }: Line): Cell[][] {
  const groups = [...inBatches(cells, CELLS_OF_A_CHEQUE)];
  const isCheque = ([number, date, amount]: Cell[]) =>
    REFERENCE.test(number?.text ?? "") && asRowDate(date?.text ?? "") && amount && isMoney(amount);
  return groups.every(isCheque) ? groups : [cells];
}

function wraps(row: PrintedRow, line: Line, above: Line | undefined): boolean {
  if (above?.page !== line.page || above.y - line.y > line.height * WRAP_GAP) return false;
  const offsets = line.cells.map(({ left }) => (left - row.left) / line.height);
  return (offsets[0] ?? 0) >= -WRAP_OUTDENT && (offsets[0] ?? 0) <= WRAP_INDENT;
}

/** Sorts a statement's lines into its transactions and the figures that it gives about them. */
export function scan(lines: Line[]): Scan {
  const parsed = lines.flatMap((line) => sideBySide(line).map((cells) => ({ line, ...partsOf(cells) })));
  const dated = parsed.filter(({ dates, words }) => dates.length > 0 && words.length > 0);
  // Most banks print the amount on a row's first line, and some on its last.
  const endsWithAmount = dated.filter(({ amounts }) => amounts.length === 0).length * 2 >= dated.length;
  const { rows, figures }: Scan = { rows: [], figures: [] };
  let header: Heading[] | null = null;
  let section: Section | null = null;
  /** The row that the line above belongs to. */
  let open: PrintedRow | undefined;
  let isInTable = false;

  for (const { line, dates, words, amounts } of parsed) {
    const above = lines.slice(Math.max(0, line.index - 2), line.index);
    const [text, last] = [textOf(words), rows.at(-1)];
    const start = (isDateInherited: boolean) => {
      const own = {
        dates: isDateInherited ? (last?.dates ?? []) : dates,
        texts: [text],
        left: words[0]?.left ?? 0,
      };
      const row = { ...own, line, isDateInherited, amounts, header, section };
      rows.push(row);
      isInTable = true;
      return row;
    };
    const headings = headerIn(line);
    const stated = figuresIn(line, above);
    const lastAmount = amounts.at(-1);
    const isWrapped = open !== undefined && dates.length === 0 && wraps(open, line, above.at(-1));
    // A price abroad stands among the words, not in a column.
    const inColumns = amounts.filter((money) => !money.isInline && money !== line.cells[0]);
    const isStated = stated.some(({ kind }) => kind) && !(isWrapped && open?.amounts.length === 0);

    if (headings) [header, open, isInTable] = [headings, undefined, true];
    else if (dates.length > 0 && lastAmount && balanceNamedBy(text)) {
      figures.push({ ...figureOf(text, lastAmount, line), header });
      open = undefined;
    } else if (dates.length > 0 && /\p{L}|^\d+\W*$/u.test(text) && !asRowDate(text)) open = start(false);
    else if (dates.length > 0 && amounts.length === 0 && !text) open = start(false);
    else if (open?.amounts.length === 0 && !isStated && (isWrapped || !text || !open.texts.join(""))) {
      open.texts.push(text);
      if (open.texts[0] === "") open.left = words[0]?.left ?? open.left;
      open.amounts = amounts;
    } else if (
      isInTable &&
      last &&
      text &&
      !isStated &&
      (inColumns.length > 0 || (isWrapped && endsWithAmount))
    ) {
      open = start(true);
      figures.push(...stated.map((figure) => ({ ...figure, header })));
    } else if (open && isWrapped && !(isStated && inColumns.length > 0)) {
      if (open.texts.length < MAX_DESCRIPTION_LINES) open.texts.push(textOf(line.cells));
    } else {
      figures.push(...stated.map((figure) => ({ ...figure, header })));
      if (!isStated) section = sectionNamedBy(line.cells) ?? section;
      if (stated.some(({ kind }) => kind === "closing" || kind === "total")) isInTable = false;
      open = undefined;
    }
  }
  return { rows: rows.filter(({ amounts }) => amounts.length > 0), figures };
}
