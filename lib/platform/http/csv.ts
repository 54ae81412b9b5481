import { download } from "./download";

export type CsvCell = string | number | null;

/** Spreadsheets skip leading blanks, and some read the full-width signs as the plain ones. */
const FORMULA_START = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
const PLAIN_NUMBER = /^-?\d+(?:\.\d+)?$/;
/** Semicolons and tabs too: a spreadsheet that splits on them would start a new cell there. */
const NEEDS_QUOTES = /[",;\t\r\n]/;
/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = "\uFEFF";

function writeCell(cell: CsvCell): string {
  const text = String(cell ?? "");
  const inert = FORMULA_START.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
  return NEEDS_QUOTES.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

const writeRows = (rows: CsvCell[][]) => rows.map((row) => `${row.map(writeCell).join(",")}\r\n`).join("");

/** RFC 4180 text in which no cell can run as a formula. Negative amounts stay numbers. */
export const toCsv = (rows: CsvCell[][]): string => BYTE_ORDER_MARK + writeRows(rows);

type Pages = AsyncIterable<CsvCell[][]> | CsvCell[][][];

export async function* writeCsv(pages: Pages): AsyncGenerator<Uint8Array> {
  let write = toCsv;
  for await (const rows of pages) {
    yield Buffer.from(write(rows));
    write = writeRows;
  }
}

/** A download, written a page of rows at a time. */
export function csvResponse(fileName: string, pages: Pages): Response {
  return download(fileName, "text/csv; charset=utf-8", writeCsv(pages));
}
