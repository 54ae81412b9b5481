import { type CellObject, read, SSF, type WorkBook } from "@e965/xlsx";
import { AppError } from "@/lib/base/errors";
import { dayOfSerial } from "./dates";
import { MAX_COLUMNS, tooWide } from "./limits";
import { GridBuilder, type GridRow } from "./table/grid";
import { damagedWorkbook, unpackedCopy } from "./unzip";
import { checkedRecords, isXls } from "./xls";

const PARTS =
  /^(?:\[content_types\]\.xml|xl\/(?:_rels\/workbook\.xml\.rels|(?:workbook|styles|metadata|sharedStrings|worksheets\/[^/]+)\.xml))$/i;
const DAYS_FROM_1900_TO_1904 = 1462;
const LAST_SERIAL = 100_000;

function open(bytes: Uint8Array, sheetRows: number): WorkBook {
  const copy = isXls(bytes) ? checkedRecords(bytes) : unpackedCopy(bytes, PARTS);
  if (!copy)
    throw new AppError("unreadable", "This zip file is not an .xlsx workbook. Unzip it, or save it as CSV.");
  try {
    return read(copy, {
      sheetRows,
      dense: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      cellFormula: false,
    });
  } catch (cause) {
    throw damagedWorkbook(cause);
  }
}

function textOf({ v: value = "", z: format }: CellObject, serialOffset: number): string {
  if (typeof value !== "number") return String(value);
  if (format && SSF.is_date(format) && value >= 1 && value < LAST_SERIAL)
    return dayOfSerial(value + serialOffset);
  // Six decimals drop floating-point noise, and cannot be taken for a group of thousands.
  return Number.isInteger(value) ? String(value) : value.toFixed(6);
}

/** Each sheet of a workbook as a grid, with date cells as ISO days. With `maxRows`, only the top of each. */
export function workbookGrids(bytes: Uint8Array, maxRows = 0): GridRow[][] {
  const book = open(bytes, maxRows);
  const serialOffset = book.Workbook?.WBProps?.date1904 ? DAYS_FROM_1900_TO_1904 : 0;
  const grid = new GridBuilder();
  return book.SheetNames.map((name) => {
    const sheet = book.Sheets[name];
    // The library passes over a sheet that it cannot parse.
    if (!sheet) throw damagedWorkbook();
    // The arrays have holes, and a row's number may be anything.
    for (const [index, row] of Object.entries<CellObject[]>(sheet["!data"] ?? [])) {
      if (row.length > MAX_COLUMNS) throw tooWide();
      grid.add(
        Number(index) + 1,
        Array.from(row, (cell) => (cell ? textOf(cell, serialOffset) : "")),
      );
    }
    return grid.take();
  });
}
