import type { Day } from "@/lib/base/dates";
import { isPlausibleDay } from "@/lib/base/dates";
import { asFigure, decimalOf } from "@/lib/base/figures";
import { isCurrency, isDecimal, toMinor } from "@/lib/base/money";
import { parseDate } from "@/lib/base/written-dates";
import type { GridRow } from "@/lib/readers/statement/table/grid";
import type { Field } from "./headings";

const EMPTY = /^(?:not (?:available|applicable)|n\/a)?$/i;
const INSTANT = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*(?:Z|UTC|[+-]\d\d:\d\d)$/;
/** A discount is written '-2.2', with the apostrophes. */
const SIGNED = /^'?([-−]?)[$€£]?(.*?)'?$/;

/** Why a row is left out, in words for the user. */
export class BadRow extends Error {}

function momentOf(text: string): Day | null {
  const instant = INSTANT.test(text) ? new Date(text) : null;
  if (instant) return Number.isNaN(instant.getTime()) ? null : instant.toISOString();
  const written = parseDate(text);
  return written && (written["month-first"] ?? written["day-first"]);
}

/** One row's values by field, with Amazon's ways of writing them undone. */
export class Cells {
  constructor(
    private readonly row: GridRow,
    private readonly columns: (field: Field) => number[],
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

  currency(): string | null {
    return this.all("currency").find(isCurrency) ?? null;
  }

  /** A comma groups thousands, unless the figure itself proves otherwise. */
  decimal(field: Field): string | null {
    const text = this.text(field);
    if (text === null) return null;
    const [, sign, rest = ""] = SIGNED.exec(text) ?? [];
    const figure = asFigure(rest);
    const decimal = figure && `${sign ? "-" : ""}${decimalOf(figure, "point")}`;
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
      .flatMap((text) => momentOf(text) ?? [])
      .filter(isPlausibleDay)
      .sort();
  }
}

export function required<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new BadRow(`It has no ${what}.`);
  return value;
}
