import { AppError } from "@/lib/base/errors";
import { simplify } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import { parseAmount } from "../amounts";
import { parseDateCell, parseHeadedDate } from "../dates";
import { type AppExport, appExportOf } from "./apps";
import { type CategoryColumns, findCategoryColumns } from "./categories";
import { type Column, columnsOf, filled, mostly } from "./column";
import { type CurrencyColumns, findCurrencyColumns } from "./currency-columns";
import { allowsNeither, findDirectionColumn } from "./direction-column";
import { dateRank } from "./headings";
import { findMoneyColumns, hasNegatives, type MoneyColumns } from "./money-columns";
import type { Section } from "./sections";
import { findTextColumns, type TextColumns } from "./text-columns";
import { type Wallet, walletOf } from "./wallets";

/** Which column of a table holds what. */
export interface Layout extends MoneyColumns, CurrencyColumns, TextColumns, CategoryColumns {
  columns: Column[];
  /** Best first. */
  dates: Column[];
  fee?: Column;
  direction?: Column;
  /** The directions are those of a wallet, where a row may be neither in nor out. */
  mayGoNeitherWay: boolean;
  /** In a history of transfers, what arrived. It is the account's side of a row that comes in. */
  received?: Column;
  wallet?: Wallet;
  app?: AppExport;
}

const RECEIVED = phrases("target, destination, received, to amount, ziel*");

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
  const direction = findDirectionColumn(rest, {
    isUnsigned: money.amount !== undefined && !hasNegatives(money.amount),
  });
  const texts = findTextColumns(
    rest.filter((column) => column !== direction),
    section.above,
  );
  const { foreignAmount } = currencies;
  const received =
    direction && RECEIVED.test(simplify(foreignAmount?.heading ?? "")) ? foreignAmount : undefined;
  const mayGoNeitherWay = direction !== undefined && money.amount !== undefined && allowsNeither(direction);
  const wallet = walletOf(rest, section.above);
  const app = appExportOf(columns);
  const statedCurrency = currencies.statedCurrency ?? wallet?.currency ?? null;
  return {
    columns,
    dates,
    fee,
    direction,
    mayGoNeitherWay,
    received,
    wallet,
    ...money,
    ...currencies,
    statedCurrency,
    ...texts,
    ...findCategoryColumns(rest),
    ...(app && { app, accountName: app.account }),
  };
}
