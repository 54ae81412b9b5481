// Amazon writes its values in one way. A spreadsheet that saves the file again writes them in its own.
import { AppError } from "@/lib/base/errors";
import { asFigure, type DecimalMark, decimalMarkOf } from "@/lib/base/figures";
import { type DateOrder, parseDate } from "@/lib/base/written-dates";
import type { GridRow } from "@/lib/readers/statement/table/grid";
import type { Field } from "./headings";

const DATES: Field[] = ["orderDate", "shipDate", "refundDate"];
const AMOUNTS: Field[] = ["price", "tax", "shipping", "total", "amount", "refund"];
const ORDERS = ["month-first", "day-first"] as const;

export interface Spelling {
  dateOrder: DateOrder;
  decimalMark: DecimalMark;
}

function dateOrderOf(cells: string[]): DateOrder {
  const dates = cells
    .filter((text) => !/^\d{4}/.test(text))
    .flatMap((text) => {
      const date = parseDate(text);
      return date && date["month-first"] !== date["day-first"] ? { text, date } : [];
    });
  const [first] = dates;
  if (!first) return "month-first";
  // Nobody who writes dates with dots puts the month first.
  if (/^\d+\./.test(first.text)) return "day-first";
  const [order, other] = ORDERS.filter((each) => dates.every(({ date }) => date[each]));
  if (order && !other) return order;
  throw new AppError(
    "unreadable",
    `A spreadsheet has rewritten this file's dates, and "${first.text}" may have the day or the month first. Import the file as Amazon sent it.`,
  );
}

export function spellingOf(rows: GridRow[], columns: (field: Field) => number[]): Spelling {
  const valuesOf = (fields: Field[]) => [
    ...new Set(fields.flatMap(columns).flatMap((at) => rows.map(({ cells }) => cells[at] ?? ""))),
  ];
  const marks = valuesOf(AMOUNTS).map((text) => decimalMarkOf(asFigure(text) ?? ""));
  const decimalMark = marks.includes("comma") && !marks.includes("point") ? "comma" : "point";
  return { dateOrder: dateOrderOf(valuesOf(DATES)), decimalMark };
}
