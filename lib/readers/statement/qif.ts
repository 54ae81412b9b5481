import { checkRowCount, MAX_CELLS, tooLarge } from "./limits";
import type { GridRow } from "./table/grid";
import { cleanText } from "./text";

const HEADINGS = ["Date", "Amount", "Payee", "Memo", "Category", "Account name"];
const HOLDS_TRANSACTIONS = /^!type: ?(?:bank|cash|ccard|credit|oth)/i;

/** Lays a QIF file out as a table: its dates and numbers are as unsettled as any spreadsheet's. */
export function qifGrid(text: string): GridRow[] {
  const grid: GridRow[] = [{ line: 0, cells: HEADINGS }];
  let section = "!Type:Bank";
  let account = "";
  let fields = new Map<string, string>();

  const endRecord = (line: number) => {
    const field = (code: string) => fields.get(code) ?? "";
    if (/^!account/i.test(section)) account = field("N") || account;
    if (HOLDS_TRANSACTIONS.test(section) && fields.size > 0) {
      const cells = [field("D"), field("T") || field("U"), field("P"), field("M"), field("L"), account];
      checkRowCount(grid.push({ line, cells }));
    }
    fields = new Map();
  };

  const lines = text.split(/\r\n?|\n/, MAX_CELLS);
  if (lines.length === MAX_CELLS) throw tooLarge("has too many lines");
  for (const [index, raw] of lines.entries()) {
    const line = cleanText(raw);
    const code = line.charAt(0);
    if (code === "^") endRecord(index + 1);
    else if (/^!(?:type|account)/i.test(line)) section = line;
    else if (/[A-Z]/.test(code) && !fields.has(code)) fields.set(code, line.slice(1).trim());
  }
  endRecord(lines.length);
  return grid;
}
