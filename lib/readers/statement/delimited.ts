import { CsvError, parse } from "csv-parse/sync";
import { AppError } from "@/lib/base/errors";
import { checkCellCount, MAX_COLUMNS, tooWide } from "./limits";
import { GridBuilder, type GridRow, usualWidth } from "./table/grid";
import { isHeader, looksLikeTransaction } from "./table/sections";

const SEPARATORS = [",", ";", "\t", "|", "~"];
const SAMPLE_LENGTH = 20_000;
const LINE_ENDS = /\r\n?/g;

function split(text: string, delimiter: string, { isSample = false, width = 1 }): GridRow[] {
  const grid = new GridBuilder();
  const options = {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    skip_records_with_error: isSample,
    // Whatever lies past the limit becomes one cell.
    ignore_last_delimiters: MAX_COLUMNS + 1,
    // Lets a quoted cell follow ", ".
    ltrim: delimiter !== "\t",
  };
  // The parser builds an Error for every row that is not as wide as the first, which is slow after a title row.
  const ruler = `""${delimiter.repeat(Math.max(0, width - 1))}\n`;
  parse(ruler + text, {
    ...options,
    on_record(cells: string[], { lines }) {
      const [surplus = ""] = cells.splice(MAX_COLUMNS);
      // A spreadsheet may pad every row with separators.
      if (!isSample && /[\p{L}\p{N}]/u.test(surplus)) throw tooWide();
      if (!isSample) checkNoRowSwallowed(cells, delimiter, lines - 1);
      grid.add(lines - 1, cells);
      return null;
    },
  });
  return grid.take();
}

function unclosedQuote(line: number): AppError {
  const message = `A quotation mark (") at or before line ${line} is never closed. Remove it, or download the file again.`;
  return new AppError("unreadable", message);
}

/** A stray quotation mark runs on to the next one, and hides the rows between in one cell. */
function checkNoRowSwallowed(cells: string[], delimiter: string, line: number): void {
  for (const cell of cells.filter((text) => text.includes("\n"))) {
    const inner = cell.split("\n").slice(1);
    const isRow = (text: string) => looksLikeTransaction(text.split(delimiter, MAX_COLUMNS));
    if (inner.some(isRow)) throw unclosedQuote(line);
  }
}

/** The separator that turns most lines into a header or into a date beside an amount. */
function dialectOf(text: string): { separator: string; width: number } {
  const dialects = SEPARATORS.map((separator) => {
    const rows = split(text.slice(0, SAMPLE_LENGTH), separator, { isSample: true });
    const telling = rows.filter(({ cells }) => looksLikeTransaction(cells) || isHeader(cells));
    return { separator, score: telling.length, width: usualWidth(rows) };
  });
  return dialects.reduce((best, next) =>
    (next.score - best.score || next.width - best.width) > 0 ? next : best,
  );
}

/** Counting takes a twentieth of the time that parsing does, so a file with too many is refused at once. */
function countCells(text: string, separator: string): number {
  let [total, inRow, isQuoted] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if (char === separator) inRow += 1;
    else if (char === "\n" && inRow > 0) [total, inRow] = [total + Math.min(inRow + 1, MAX_COLUMNS), 0];
  }
  return total;
}

export function delimitedGrid(source: string, { isSample = false } = {}): GridRow[] {
  const text = source.replace(LINE_ENDS, "\n");
  try {
    const { separator, width } = dialectOf(text);
    checkCellCount(countCells(text, separator));
    return split(text, separator, { isSample, width });
  } catch (error) {
    if (error instanceof CsvError) throw unclosedQuote(Number(error.lines) - 1);
    throw error;
  }
}

/** A spreadsheet that opened a CSV with the wrong separator saves each line as a single cell. */
export function splitSingleColumn(grid: GridRow[]): GridRow[] {
  if (grid.some(({ cells }) => cells.slice(1).some(Boolean))) return grid;
  return delimitedGrid(grid.map(({ cells }) => cells[0]).join("\n"));
}
