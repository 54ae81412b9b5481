import { addDays, type Day } from "@/lib/base/dates";
import { certain, inEveryOrder, parseDate, type WrittenDate } from "@/lib/base/written-dates";

const MAX_DATE_LENGTH = 60;
const MAX_RECENT_DATES = 10_000;

/** A spreadsheet's mark for text, or the row's status. */
const BEFORE_DATE = /^(?:'|pending[ :-]+)/i;
const COMPACT_YEAR_LAST = /^(\d\d?)(\d\d)(20\d\d)$|^(\d\d)(\d\d)(\d\d)$/;
const GROUPED_COMPACT = /^\d\d(?:[,. ]\d{3}){2}$/;
const SPREADSHEET_SERIAL = /^[345]\d{4}(?:[.,]\d+)?$/;

const recentDates = new Map<string, WrittenDate>();

/** A long file repeats a few hundred dates, and each is looked at several times. */
export function parseDateCell(cell: string): WrittenDate | null {
  if (cell.length > MAX_DATE_LENGTH || !/[\d０-９]/.test(cell)) return null;
  if (recentDates.size > MAX_RECENT_DATES) recentDates.clear();
  const date = recentDates.get(cell) ?? parseDate(cell.replace(BEFORE_DATE, ""));
  if (date) recentDates.set(cell, date);
  return date;
}

/** Whether `date` is the later one under every order in which both exist. */
export function isSurelyLater(date: WrittenDate, other: WrittenDate): boolean {
  const pairs = (["day-first", "month-first"] as const).map((order) => [date[order], other[order]]);
  return pairs.some(([a, b]) => a && b) && pairs.every(([a, b]) => !a || !b || a > b);
}

/** Spreadsheets count days from the end of 1899. */
export const dayOfSerial = (serial: number): Day => addDays("1899-12-30", Math.floor(serial));

/** A spreadsheet takes 20260302 for a number, and saves it as 20,260,302 or 2.0260302E+07. */
function asPlainNumber(cell: string): string {
  if (GROUPED_COMPACT.test(cell)) return cell.replace(/\D/g, "");
  return String(Number(cell));
}

/** Also takes bare numbers, which are dates only under a heading that says so. */
export function parseHeadedDate(cell: string): WrittenDate | null {
  const date = parseDateCell(cell) ?? parseDateCell(asPlainNumber(cell));
  if (date) return date;
  if (SPREADSHEET_SERIAL.test(cell)) return certain(dayOfSerial(Number.parseInt(cell, 10)));
  const compact = COMPACT_YEAR_LAST.exec(cell);
  return compact && inEveryOrder(compact.slice(1).filter(Boolean));
}
