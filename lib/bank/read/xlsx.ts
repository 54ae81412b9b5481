import { AppError } from "@/lib/errors";
import { dayOfSerial } from "./dates";
import { checkCellCount, MAX_COLUMNS, tooWide } from "./limits";
import { walkMarkup } from "./markup";
import { GridBuilder, type GridRow } from "./table/grid";
import { cleanText } from "./text";
import { unzipTexts } from "./unzip";

const SHEET = /^xl\/worksheets\/[^/]+\.xml$/i;
const WANTED = /^xl\/(?:workbook|styles|sharedStrings|worksheets\/[^/]+)\.xml$/i;
const BUILT_IN_DATE_FORMAT = /^(?:1[4-7]|22|2[7-9]|3[0-16]|5[0-8])$/;
const FORMAT_LITERALS = /"[^"]{0,50}"|\[[^\]]{0,50}\]|\\./g;
const DAYS_FROM_1900_TO_1904 = 1462;
const LAST_SERIAL = 100_000;

interface Workbook {
  strings: string[];
  /** By style number: whether it shows a number as a date. */
  dateStyles: boolean[];
  serialOffset: number;
}

interface Cell {
  type?: string;
  style?: string;
  value: string;
}

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  walkMarkup(xml, {
    open(name) {
      if (name === "si") checkCellCount(strings.push(""));
    },
    text(text, path) {
      // rPh holds a Japanese text's pronunciation.
      if (path.at(-1) === "t" && !path.includes("rph")) strings[strings.length - 1] += text;
    },
  });
  // Cut to size once, since any number of cells may name one.
  return strings.map(cleanText);
}

function dateStyles(xml: string): boolean[] {
  const customFormats = new Map<string, boolean>();
  const styles: boolean[] = [];
  walkMarkup(xml, {
    open(name, { numFmtId = "", formatCode = "" }, path) {
      if (name === "numfmt")
        customFormats.set(numFmtId, /[dy]/i.test(formatCode.replace(FORMAT_LITERALS, "")));
      if (name !== "xf" || !path.includes("cellxfs")) return;
      styles.push(customFormats.get(numFmtId) ?? BUILT_IN_DATE_FORMAT.test(numFmtId));
    },
  });
  return styles;
}

function cellText({ type = "n", style, value }: Cell, book: Workbook): string {
  if (value === "") return "";
  if (type === "s") return book.strings[Number(value)] ?? "";
  const number = Number(value);
  if (type !== "n" || Number.isNaN(number)) return value;
  const isDate = book.dateStyles[Number(style)] && number >= 1 && number < LAST_SERIAL;
  if (isDate) return dayOfSerial(number + book.serialOffset);
  // Six decimals drop floating-point noise, and cannot be taken for a group of thousands.
  return Number.isInteger(number) ? value : number.toFixed(6);
}

/** "C7" → 2 */
function columnOf(reference: string): number {
  const letters = /^[A-Z]{0,3}/.exec(reference)?.[0] ?? "";
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

const orEmpty = (text?: string) => text ?? "";

function addSheet(grid: GridBuilder, xml: string, book: Workbook): void {
  let [line, column] = [0, -1];
  let cells: string[] = [];
  let cell: Cell = { value: "" };
  walkMarkup(xml, {
    open(name, { r, t, s }) {
      if (name === "row") [line, column, cells] = [Number(r) || line + 1, -1, []];
      if (name === "c") [column, cell] = [r ? columnOf(r) : column + 1, { type: t, style: s, value: "" }];
    },
    text(text, path) {
      if (path.at(-1) === "v" || path.at(-1) === "t") cell.value += text;
    },
    close(name) {
      if (name === "c" && cell.value) {
        if (column >= MAX_COLUMNS) throw tooWide();
        cells[column] = cellText(cell, book);
      }
      if (name === "row") grid.add(line, Array.from(cells, orEmpty));
    },
  });
}

/** Each sheet of a workbook as a grid, with date cells as ISO days. */
export function xlsxGrids(bytes: Uint8Array): GridRow[][] {
  const parts = unzipTexts(bytes, WANTED);
  const sheets = [...parts.keys()].filter((name) => SHEET.test(name));
  if (sheets.length === 0) {
    throw new AppError("unreadable", "This zip file is not an .xlsx workbook. Unzip it, or save it as CSV.");
  }
  const countsFrom1904 = /date1904="(?:1|true)"/.test(parts.get("xl/workbook.xml") ?? "");
  const book = {
    strings: sharedStrings(parts.get("xl/sharedStrings.xml") ?? ""),
    dateStyles: dateStyles(parts.get("xl/styles.xml") ?? ""),
    serialOffset: countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0,
  };
  const grid = new GridBuilder();
  return sheets
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((name) => {
      addSheet(grid, parts.get(name) ?? "", book);
      return grid.take();
    });
}
