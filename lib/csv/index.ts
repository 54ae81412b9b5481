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

/** RFC 4180 text in which no cell can run as a formula. Negative amounts stay numbers. */
export function toCsv(rows: CsvCell[][]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(writeCell).join(",")}\r\n`).join("");
}

/** A download. `fileName` is ours, never the user's. */
export function csvResponse(fileName: string, rows: CsvCell[][]): Response {
  return new Response(toCsv(rows), {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="${fileName}"`,
    },
  });
}
