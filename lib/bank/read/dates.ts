import type { Answer } from "@/lib/bank/answers";
import { addDays, type Day, makeDay } from "@/lib/dates";
import { MONTH_NAMES } from "@/lib/dates/month-names";
import { fold } from "@/lib/merchants/words";

export type DateOrder = Answer<"dateOrder">;

/** The day that a cell means under each order. All three agree where the cell leaves no doubt. */
export type WrittenDate = Record<DateOrder, Day | null>;

const MAX_DATE_LENGTH = 60;
const MAX_RECENT_DATES = 10_000;
const [EARLIEST_YEAR, LATEST_YEAR] = [1970, 2069];

/** A spreadsheet's mark for text, or the row's status. */
const BEFORE_DATE = /^(?:'|pending[ :-]+)/i;
const TIME = /(?:[T-]|[ ,:]+(?:at |- )?)\d{1,2}(?::\d\d|\.\d\d\.\d\d).*$/;
const YEAR_FIRST = /^(\d{4}) ?[-/.年년] ?(\d{1,2}) ?[-/.月월] ?(\d{1,2})[.日일]?(?:Z|[+-]\d\d:?\d\d)?$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:\d{6}(?:[.[].*)?)?$/;
const YEAR_LAST = /^(\d{1,2}) ?[-/. ] ?(\d{1,2}) ?[-/.' ] ?(\d{4}|\d\d|(?<=' ?)\d)\.?$/;
const COMPACT_YEAR_LAST = /^(\d\d?)(\d\d)(20\d\d)$|^(\d\d)(\d\d)(\d\d)$/;
const GROUPED_COMPACT = /^\d\d(?:[,. ]\d{3}){2}$/;
const SPREADSHEET_SERIAL = /^[345]\d{4}(?:[.,]\d+)?$/;
const ORDINAL_SUFFIX = /(?<=\d)(?:st|nd|rd|th|er)\b/;
const FILLER_WORD = /^(?:de|of|r|г|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)$/;

const MONTHS = new Map(MONTH_NAMES.flatMap((names, index) => names.map((name) => [fold(name), index + 1])));

export const monthNamed = (foldedName: string): number | undefined => MONTHS.get(foldedName);

export const isPlausibleDay = (day: Day): boolean => day >= `${EARLIEST_YEAR}` && day < `${LATEST_YEAR + 1}`;

function dayOf(year = "", month: string | number = "", dayOfMonth = ""): Day | null {
  const century = year.length > 2 ? 0 : Number(year) < EARLIEST_YEAR % 100 ? 2000 : 1900;
  const day = makeDay(century + Number(year), Number(month), Number(dayOfMonth));
  return day && isPlausibleDay(day) ? day : null;
}

const certain = (day: Day | null): WrittenDate | null =>
  day ? { "day-first": day, "month-first": day, "year-first": day } : null;

function inEveryOrder([first, second, third = ""]: (string | undefined)[]): WrittenDate | null {
  const readings = {
    "day-first": dayOf(third, second, first),
    "month-first": dayOf(third, first, second),
    "year-first": third.length === 2 && first?.length === 2 ? dayOf(first, second, third) : null,
  };
  return Object.values(readings).some(Boolean) ? readings : null;
}

function withMonthName(text: string): Day | null {
  const parts =
    fold(text)
      .replace(ORDINAL_SUFFIX, "")
      .match(/\d+|\p{L}+/gu) ?? [];
  const numbers = parts.filter((part) => /\d/.test(part));
  const words = parts.filter((part) => !/\d/.test(part) && (monthNamed(part) || !FILLER_WORD.test(part)));
  const month = words.length === 1 ? monthNamed(words[0] ?? "") : undefined;
  const [first = "", second = ""] = numbers;
  if (!month || numbers.length !== 2) return null;
  if (first.length === 4) return dayOf(first, month, second);
  return second.length > 1 ? dayOf(second, month, first) : null;
}

/** The calendar day as written. A time or zone after it is dropped, never applied. */
function readDate(cell: string): WrittenDate | null {
  const text = cell.normalize("NFKC").replace(BEFORE_DATE, "").replace(TIME, "");
  const yearFirst = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (yearFirst) return certain(dayOf(yearFirst[1], yearFirst[2], yearFirst[3]));
  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) return inEveryOrder(yearLast.slice(1));
  return /\p{L}/u.test(text) ? certain(withMonthName(text)) : null;
}

const recentDates = new Map<string, WrittenDate>();

/** A long file repeats a few hundred dates, and each is looked at several times. */
export function parseDate(cell: string): WrittenDate | null {
  if (cell.length > MAX_DATE_LENGTH || !/[\d０-９]/.test(cell)) return null;
  if (recentDates.size > MAX_RECENT_DATES) recentDates.clear();
  const date = recentDates.get(cell) ?? readDate(cell);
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
  const date = parseDate(cell) ?? parseDate(asPlainNumber(cell));
  if (date) return date;
  if (SPREADSHEET_SERIAL.test(cell)) return certain(dayOfSerial(Number.parseInt(cell, 10)));
  const compact = COMPACT_YEAR_LAST.exec(cell);
  return compact && inEveryOrder(compact.slice(1).filter(Boolean));
}
