import type { Day } from "@/lib/base/dates";
import { isPlausibleDay } from "@/lib/base/dates";
import { asFigure, decimalOf } from "@/lib/base/figures";
import { isCurrency, isDecimal, toMinor } from "@/lib/base/money";
import { type DateOrder, parseDate } from "@/lib/base/written-dates";
import type { GridRow } from "@/lib/readers/statement/table/grid";
import type { Field } from "./headings";
import type { Spelling } from "./spelling";

const EMPTY = /^(?:not (?:available|applicable)|n\/a)?$/i;
const INSTANT = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*(?:Z|UTC|[+-]\d\d:\d\d)$/;
const CLOCK = /[T ](\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)?(?: ?([ap])m)?$/i;
/** What a spreadsheet makes of a long number. */
const ROUNDED = /^\d(?:[.,]\d+)?E\+\d+$/i;
/** A discount is written '-2.2', with the apostrophes. */
const SIGNED = /^'?([-−]?)[$€£]?(.*?)'?$/;

/** Why a row is left out, in words for the user. */
export class BadRow extends Error {}

/** The export's times are in UTC, also where a spreadsheet has dropped the letter that says so. */
function momentOf(text: string, order: DateOrder): Day | null {
  const instant = INSTANT.test(text) ? new Date(text) : null;
  if (instant) return Number.isNaN(instant.getTime()) ? null : instant.toISOString();
  const day = parseDate(text)?.[order] ?? null;
  const [, hours = 0, minutes = 0, seconds = 0, half] = CLOCK.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const elapsed = ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
  return day && elapsed > 0 ? new Date(Date.parse(day) + elapsed).toISOString() : day;
}

/** One row's values by field, with Amazon's ways of writing them undone. */
export class Cells {
  constructor(
    private readonly row: GridRow,
    private readonly columns: (field: Field) => number[],
    private readonly spelling: Spelling,
  ) {}

  get line(): number {
    return this.row.line;
  }

  all(field: Field): string[] {
    return this.columns(field)
      .map((index) => this.row.cells[index] ?? "")
      .filter((cell) => !EMPTY.test(cell));
  }

  text(field: Field): string | null {
    return this.all(field)[0] ?? null;
  }

  /** Rounded, two ids would be one. */
  id(field: Field): string | null {
    const text = this.text(field);
    if (text && ROUNDED.test(text))
      throw new BadRow(`A spreadsheet has rounded its number to ${text}. Import the file as Amazon sent it.`);
    return text;
  }

  /** A book's is its ISBN, whose leading zeros a spreadsheet drops. */
  asin(): string {
    const text = this.text("asin") ?? "";
    if (ROUNDED.test(text)) return "";
    return /^\d+$/.test(text) ? text.padStart(10, "0") : text;
  }

  currency(): string | null {
    return this.all("currency").find(isCurrency) ?? null;
  }

  decimal(field: Field): string | null {
    const text = this.text(field);
    if (text === null) return null;
    const [, sign, rest = ""] = SIGNED.exec(text) ?? [];
    const figure = asFigure(rest);
    const decimal = figure && `${sign ? "-" : ""}${decimalOf(figure, this.spelling.decimalMark)}`;
    if (!decimal || !isDecimal(decimal))
      throw new BadRow("It has something other than a number for an amount.");
    return decimal;
  }

  minor(field: Field, currency: string): number | null {
    const decimal = this.decimal(field);
    return decimal === null ? null : toMinor(decimal, currency);
  }

  /** Earliest first. A cell may hold several, joined by "and". */
  moments(field: Field): string[] {
    return (this.text(field)?.split(" and ") ?? [])
      .flatMap((text) => momentOf(text, this.spelling.dateOrder) ?? [])
      .filter(isPlausibleDay)
      .sort();
  }
}

export function required<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new BadRow(`It has no ${what}.`);
  return value;
}
