import { groupBy } from "@/lib/base/collections";
import { formatCount } from "@/lib/base/counts";
import { AppError } from "@/lib/base/errors";
import { BadRow, Cells } from "./cells";
import { orderGrid } from "./grid";
import { columnsOf, kindOfTable, type TableKind } from "./headings";
import { spellingOf } from "./spelling";

/** For all the tables of one upload together. */
const MAX_ORDER_ROWS = 100_000;

export interface SkippedOrderRow {
  file: string;
  line: number;
  reason: string;
}

export interface OrderTable {
  file: string;
  kind: TableKind;
  rows: Cells[];
  /** Its most common one, for rows that name none. */
  currency: string | null;
  skipped: SkippedOrderRow[];
}

export function checkOrderRows(count: number): void {
  if (count > MAX_ORDER_ROWS)
    throw new AppError("too_large", `This order history has more than ${formatCount(MAX_ORDER_ROWS)} rows.`);
}

export function readOrderTable(file: string, bytes: Uint8Array): OrderTable {
  const [header, ...body] = orderGrid(bytes);
  const headings = header?.cells ?? [];
  const kind = kindOfTable(headings, file.slice(file.lastIndexOf("/") + 1)) ?? "other";
  if (kind === "other" || kind === "returns") return { file, kind, rows: [], currency: null, skipped: [] };
  checkOrderRows(body.length);
  const columns = columnsOf(headings);
  // A stray comma shifts what follows, and could put an address for a name.
  // A date that still reads vouches for the cells before it.
  const isNameVouchedFor = (columns("name")[0] ?? Infinity) < (columns("orderDate")[0] ?? 0);
  const isMisaligned = (cells: string[]) => !isNameVouchedFor && cells.slice(headings.length).some(Boolean);
  const aligned = body.filter(({ cells }) => !isMisaligned(cells));
  const spelling = spellingOf(aligned, columns);
  const rows = aligned.map((row) => new Cells(row, columns, spelling));
  const skipped = body
    .filter(({ cells }) => isMisaligned(cells))
    .map(({ line }) => ({ file, line, reason: "It has more cells than there are columns." }));
  const currencies = groupBy(
    rows.flatMap((row) => row.currency() ?? []),
    (currency) => currency,
  );
  const [[currency = null] = []] = [...currencies].sort(([, a], [, b]) => b.length - a.length);
  return { file, kind, rows, currency, skipped };
}

/** Reads each row, and notes in the table those that cannot be read. */
export function readRows<Read>(table: OrderTable, read: (row: Cells) => Read): Read[] {
  return table.rows.flatMap((row) => {
    try {
      return [read(row)];
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      table.skipped.push({ file: table.file, line: row.line, reason: error.message });
      return [];
    }
  });
}
