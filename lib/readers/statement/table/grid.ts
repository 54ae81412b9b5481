import { checkCellCount, checkRowCount } from "../limits";
import { cleanText } from "../text";

export interface GridRow {
  line: number;
  cells: string[];
}

export function usualWidth(rows: GridRow[]): number {
  const widths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b);
  return widths[Math.floor((widths.length - 1) / 2)] ?? 0;
}

export function withCell(row: GridRow, index: number, cell: string): GridRow {
  const cells = Array.from({ length: Math.max(row.cells.length, index + 1) }, (_, at) => row.cells[at] ?? "");
  return { ...row, cells: cells.with(index, cell) };
}

/** Banks write ="0123" to stop a spreadsheet from dropping the zero. */
const TEXT_FORMULA = /^="(.*)"$/;

/** Collects a file's rows within the limits, cleaned, without the empty ones. */
export class GridBuilder {
  private rows: GridRow[] = [];
  private rowCount = 0;
  private cellCount = 0;

  add(line: number, raw: string[]): void {
    this.cellCount += raw.length;
    checkCellCount(this.cellCount);
    const cells = raw.map((cell) => cell && cleanText(cell).replace(TEXT_FORMULA, "$1"));
    if (!cells.some(Boolean)) return;
    checkRowCount(++this.rowCount);
    this.rows.push({ line, cells });
  }

  /** The rows since the last call. The limits span all calls. */
  take(): GridRow[] {
    return this.rows.splice(0);
  }
}
