import { CsvError, parse } from "csv-parse/sync";
import { AppError } from "@/lib/errors";
import { MAX_COLUMNS } from "./limits";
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
    ignore_last_delimiters: MAX_COLUMNS,
    // Lets a quoted cell follow ", ".
    ltrim: delimiter !== "\t",
  };
  // The parser builds an Error for every row that is not as wide as the first, which is slow after a title row.
  const ruler = `""${delimiter.repeat(Math.max(0, width - 1))}\n`;
  parse(ruler + text, {
    ...options,
    on_record(cells: string[], { lines }) {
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

export function delimitedGrid(source: string, { isSample = false } = {}): GridRow[] {
  const text = source.replace(LINE_ENDS, "\n");
  try {
    const { separator, width } = dialectOf(text);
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
