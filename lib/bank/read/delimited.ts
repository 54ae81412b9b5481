import { CsvError, parse } from "csv-parse/sync";
import { AppError } from "@/lib/errors";
import { MAX_COLUMNS } from "./limits";
import { GridBuilder, type GridRow } from "./table/grid";
import { isHeader, looksLikeTransaction } from "./table/sections";

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE_LENGTH = 20_000;
const LINE_ENDS = /\r\n?/g;

function split(text: string, delimiter: string, { isSample = false } = {}): GridRow[] {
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
  parse(text, {
    ...options,
    on_record(cells: string[], { lines }) {
      if (!isSample) checkNoRowSwallowed(cells, delimiter, lines);
      grid.add(lines, cells);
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
function separatorOf(text: string): string {
  const scores = SEPARATORS.map((separator) => {
    const rows = split(text.slice(0, SAMPLE_LENGTH), separator, { isSample: true });
    const telling = rows.filter(({ cells }) => looksLikeTransaction(cells) || isHeader(cells));
    return telling.length + (telling[0]?.cells.length ?? 0) / (MAX_COLUMNS + 1);
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ",";
}

export function delimitedGrid(source: string, { isSample = false } = {}): GridRow[] {
  const text = source.replace(LINE_ENDS, "\n");
  try {
    return split(text, separatorOf(text), { isSample });
  } catch (error) {
    if (error instanceof CsvError) throw unclosedQuote(Number(error.lines));
    throw error;
  }
}

/** A spreadsheet that opened a CSV with the wrong separator saves each line as a single cell. */
export function splitSingleColumn(grid: GridRow[]): GridRow[] {
  if (grid.some(({ cells }) => cells.slice(1).some(Boolean))) return grid;
  return delimitedGrid(grid.map(({ cells }) => cells[0]).join("\n"));
}
