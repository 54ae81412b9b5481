import { MAX_COLUMNS, tooWide } from "./limits";
import { walkMarkup } from "./markup";
import { GridBuilder, type GridRow } from "./table/grid";

const ROW_TAGS = new Set(["tr", "row"]);
const CELL_TAGS = new Set(["td", "th", "cell"]);

/** Many a bank's ".xls" is a web page with a table in it, or Excel's older XML, which is built alike. */
export function htmlGrid(text: string): GridRow[] {
  const grid = new GridBuilder();
  let line = 0;
  let cells: string[] = [];
  let nextColumn = 0;
  const visitor = {
    open(name: string, attributes: Record<string, string>) {
      if (ROW_TAGS.has(name)) [line, cells, nextColumn] = [line + 1, [], 0];
      if (!CELL_TAGS.has(name)) return;
      const column = Math.min(Number(attributes["ss:Index"]) - 1 || nextColumn, MAX_COLUMNS);
      while (cells.length <= column) cells.push("");
      nextColumn = column + (Number(attributes.colspan) || 1);
    },
    text(value: string, path: readonly string[]) {
      if (cells.length === 0 || !value.trim() || !path.some((name) => CELL_TAGS.has(name))) return;
      if (cells.length > MAX_COLUMNS) throw tooWide();
      cells[cells.length - 1] += ` ${value}`;
    },
    close(name: string) {
      if (ROW_TAGS.has(name)) grid.add(line, cells.splice(0));
    },
  };
  walkMarkup(text, visitor, { isHtml: !text.includes("<Workbook") });
  return grid.take();
}
