import { monthNamed } from "@/lib/base/months";
import { parseDate, type WrittenDate } from "@/lib/base/written-dates";
import { type Cell, partOf } from "./cells";

export interface RowDate {
  /** Without a year of its own it is in a leap year, so that 29 February is a day. */
  written: WrittenDate;
  hasYear: boolean;
  isDotted: boolean;
}

const LEAP_YEAR = 2000;
const MAX_DATE_WORDS = 5;
const NUMBERS_ONLY = /^\d\d?([./-])\d\d?\.?$/;
const SPACED_NUMBERS = /^\d\d?\.? \d\d?\.? \d\d(?:\d\d)?$/;
const TIME = /^\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?(?: |$)/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun),? (?=\w+ \w)/i;

/** `parseDate` passes over words that start like a weekday, and would take Sunoco for one. */
const isDateWord = (word: string) =>
  /^\d[^:]*$|^\p{L}{3}[-/.]?\d/u.test(word) ||
  /^(?:de|of)$/i.test(word) ||
  monthNamed(word.replace(/[.,]$/, ""));

export function asRowDate(cell: string): RowDate | null {
  const text = cell.replace(/\*$/, "");
  const words = text.split(" ");
  if (words.length > MAX_DATE_WORDS || !words.every(isDateWord) || /^\d*$/.test(text)) return null;
  if (words.length > 1 && !/\p{L}/u.test(text) && !SPACED_NUMBERS.test(text)) return null;
  const [written, isDotted] = [parseDate(text), /^\d\d?\./.test(text)];
  if (written) return { written, hasYear: true, isDotted };
  const separator = NUMBERS_ONLY.exec(text)?.[1] ?? " ";
  const inLeapYear = parseDate(
    text.includes("月") ? `${LEAP_YEAR}年${text}` : `${text.replace(/\.$/, "")}${separator}${LEAP_YEAR}`,
  );
  return inLeapYear && { written: inLeapYear, hasYear: false, isDotted };
}

/** Every way to take a date from the start of these cells. */
function waysToStart([first, ...others]: Cell[]): { date: RowDate; text: string; rest: Cell[] }[] {
  if (!first) return [];
  const start = WEEKDAY.exec(first.text)?.[0].length ?? 0;
  const ends = [...first.text.matchAll(/ |$/g)].slice(0, MAX_DATE_WORDS).map(({ index }) => index);
  return ends.flatMap((end) => {
    const text = first.text.slice(start, end);
    const date = asRowDate(text);
    const tail = partOf(first, end + 1 + (TIME.exec(first.text.slice(end + 1))?.[0].length ?? 0));
    if (!date) return [];
    const rest = tail.text ? [tail, ...others] : others;
    return { date, text, rest: rest[0] && rest[0].text.replace(TIME, "") === "" ? rest.slice(1) : rest };
  });
}

const separatorOf = (text: string) => /[/-]/.exec(text)?.[0];

/**
 * The one or two dates that a line starts with, and its other cells. The reading that explains most of it wins,
 * but only the other rows show whether "23 Apr 26 May Flowers" or "23 Apr 76 Fuel" has a year.
 */
export function leadingDates(cells: Cell[], usuallyHasYear?: boolean): { dates: RowDate[]; rest: Cell[] } {
  const ways = waysToStart(cells);
  const mayHaveYear = ways.some(({ date, text }) => date.hasYear && !/\d{4}/.test(text));
  const usual = mayHaveYear ? ways.filter(({ date }) => date.hasYear === usuallyHasYear) : [];
  const readings = (usual.length > 0 ? usual : ways).flatMap(({ date, text, rest }) => [
    { dates: [date], rest },
    // The last cell is the amount, though 12.03 could be a day. In "03/05 7-11" the second is a shop.
    ...(rest.length > 1 ? waysToStart(rest) : [])
      .filter((second) => separatorOf(second.text) === separatorOf(text))
      .map((second) => ({ dates: [date, second.date], rest: second.rest })),
  ]);
  const left = ({ rest }: { rest: Cell[] }) => rest.map(({ text }) => text).join("").length;
  return readings.sort((a, b) => left(a) - left(b))[0] ?? { dates: [], rest: cells };
}
