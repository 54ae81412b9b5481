import { AppError } from "@/lib/base/errors";
import { parseAmount } from "../amounts";
import { parseDateCell, parseHeadedDate } from "../dates";
import { type Column, columnsOf, filled, mostly } from "./column";
import { type CurrencyColumns, findCurrencyColumns } from "./currency-columns";
import { dateRank } from "./headings";
import { findMoneyColumns, type MoneyColumns } from "./money-columns";
import type { Section } from "./sections";
import { findTextColumns, type TextColumns } from "./text-columns";

/** Which column of a table holds what. */
export interface Layout extends MoneyColumns, CurrencyColumns, TextColumns {
  columns: Column[];
  /** Best first. */
  dates: Column[];
  fee?: Column;
}

function findDateColumns(columns: Column[]): Column[] {
  const headed = columns.filter((column) => column.role === "date" && mostly(column, parseHeadedDate));
  const unheaded = columns.filter((column) => !column.role && mostly(column, parseDateCell));
  const isFull = (column: Column) => Number(filled(column).length * 2 > column.values.length);
  return (headed.length > 0 ? headed : unheaded)
    .sort((a, b) => isFull(b) - isFull(a) || dateRank(b.heading) - dateRank(a.heading))
    .slice(0, 2);
}

function unreadableDates(section: Section, columns: Column[]): AppError {
  const index = columns.find(({ role }) => role === "date")?.index ?? 0;
  const [row] = section.rows;
  const example = `Line ${row?.line} has "${row?.cells[index] ?? ""}" where a date should be.`;
  return new AppError("unreadable", `${example} A date needs a day, a month and a year, as in 2026-03-14.`);
}

function unknownAmounts(section: Section, columns: Column[]): AppError {
  const headed = columns.find(({ role }) => role === "amount" || role === "debit" || role === "credit");
  const message = headed
    ? `The column "${headed.heading}" holds no amounts: line ${section.rows[0]?.line} has "${headed.values[0]}".`
    : "Cannot tell which column holds the amounts. Add a header row that names Date, Description and Amount.";
  return new AppError("unreadable", message);
}

/** Null for a table without transactions, such as one that only says that nothing was booked. */
export function findLayout(section: Section): Layout | null {
  if (!section.rows.some(({ cells }) => cells.some((cell) => parseAmount(cell) ?? parseDateCell(cell))))
    return null;
  const columns = columnsOf(section);
  const dates = findDateColumns(columns);
  if (dates.length === 0) throw unreadableDates(section, columns);

  const undated = columns.filter((column) => !dates.includes(column));
  const money = findMoneyColumns(undated);
  if (!money) throw unknownAmounts(section, columns);
  const currencies = findCurrencyColumns(undated, money, section.above);
  const taken = new Set([...Object.values(money), ...Object.values(currencies)]);
  const rest = undated.filter((column) => !taken.has(column));
  const fee = rest.find((column) => column.role === "fee" && mostly(column, parseAmount));
  return { columns, dates, fee, ...money, ...currencies, ...findTextColumns(rest, section.above) };
}
