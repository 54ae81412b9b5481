import { z } from "zod";
import { decodeText } from "@/lib/base/decode";
import { AppError, isAppError } from "@/lib/base/errors";
import { delimitedGrid, splitSingleColumn } from "@/lib/readers/statement/delimited";
import { MAX_COLUMNS } from "@/lib/readers/statement/limits";
import { GridBuilder, type GridRow } from "@/lib/readers/statement/table/grid";
import { workbookGrids } from "@/lib/readers/statement/workbook";
import { isXls } from "@/lib/readers/statement/xls";
import { HEADER_WITHIN, isOrderHeader } from "./headings";

const JSON_LIST = /^\s*\[\s*\{/;
const recordsSchema = z.array(z.record(z.string(), z.unknown()));

/** For a while in 2023 a table came as a list of objects. */
function jsonGrid(text: string): GridRow[] {
  let records: z.infer<typeof recordsSchema>;
  try {
    records = recordsSchema.parse(JSON.parse(text));
  } catch (cause) {
    throw new AppError("unreadable", "This JSON file is damaged or cut short. Download it again.", { cause });
  }
  const keys = [...new Set(records.flatMap(Object.keys))].slice(0, MAX_COLUMNS);
  const cellOf = (value: unknown) =>
    typeof value === "string" || typeof value === "number" ? `${value}` : "";
  const grid = new GridBuilder();
  grid.add(0, keys);
  for (const [at, record] of records.entries())
    grid.add(
      at + 1,
      keys.map((key) => cellOf(record[key])),
    );
  return grid.take();
}

const headerIn = (grid: GridRow[]) =>
  grid.slice(0, HEADER_WITHIN).findIndex(({ cells }) => isOrderHeader(cells));

function gridsOf(bytes: Uint8Array): GridRow[][] {
  if (isXls(bytes) || Buffer.from(bytes.subarray(0, 4)).toString() === "PK\x03\x04")
    return workbookGrids(bytes);
  const text = decodeText(bytes) ?? "";
  return [JSON_LIST.test(text) ? jsonGrid(text) : delimitedGrid(text)];
}

/** A table from its header on, however it was saved. Empty when it has no header of Amazon's. */
export function orderGrid(bytes: Uint8Array): GridRow[] {
  const grid = gridsOf(bytes)
    .map(splitSingleColumn)
    .find((each) => headerIn(each) >= 0);
  return grid?.slice(headerIn(grid)) ?? [];
}

/** Whether a workbook is one of Amazon's tables that a spreadsheet saved. */
export function isOrderWorkbook(bytes: Uint8Array): boolean {
  try {
    return workbookGrids(bytes, HEADER_WITHIN).some((grid) => headerIn(splitSingleColumn(grid)) >= 0);
  } catch (error) {
    // Reading it as a bank's says what is wrong with it.
    if (isAppError(error)) return false;
    throw error;
  }
}
