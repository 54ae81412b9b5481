import { WORD_LIKE_CODES } from "@/lib/base/currencies";
import { simplify } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import { currencyOf, parseAmount } from "../amounts";
import { valueOfCell } from "./balance";
import { type Column, filled, mostly } from "./column";
import type { GridRow } from "./grid";
import { currencyInHeading } from "./headings";
import type { MoneyColumns } from "./money-columns";
import { NAMES_ACCOUNT } from "./row-words";

export interface CurrencyColumns {
  currency?: Column;
  foreignAmount?: Column;
  foreignCurrency?: Column;
  /** The account's currency, where the file states it once for all rows. */
  statedCurrency: string | null;
}

const NAMES_CURRENCY =
  phrases(`currency, *wahrung, *waehrung, devise, divisa, moneda, moeda, valuta, waluta, mata uang, para birimi, валюта, 通貨, balance,
  saldo, solde, kontostand, betrag in, amounts in`);

/** The currency that a title row gives for the amounts, the balance or the account. */
export function currencyAbove(rows: GridRow[]): string | null {
  for (const { cells } of rows) {
    const words = simplify(cells.join(" "));
    const currency = cells.map(currencyInHeading).find(Boolean);
    if (!currency) continue;
    if (NAMES_CURRENCY.test(words) || (NAMES_ACCOUNT.test(words) && !WORD_LIKE_CODES.has(currency)))
      return currency;
  }
  return null;
}

const firstWord = (column?: Column) => simplify(column?.heading ?? "").split(" ")[0];

/** "Native currency" belongs to "Native amount". */
const namesakeOf = (amount: Column | undefined, columns: Column[]) =>
  columns.find((column) => column.heading && firstWord(column) === firstWord(amount));

/** A currency usually follows its amount, so of two equally near the later one wins. */
function nearest(columns: Column[], to: Column | undefined): Column | undefined {
  const distance = ({ index }: Column) => Math.abs(index - (to?.index ?? 0));
  return to && columns.toSorted((a, b) => distance(a) - distance(b) || b.index - a.index)[0];
}

/** A purchase that was not converted is in the account's own currency. */
function unconvertedCurrency(billed?: Column, foreign?: Column, currency?: Column): string | null {
  const size = (cell = "") => Math.abs(valueOfCell(cell) ?? Number.NaN);
  const at = billed?.values.findIndex((value, row) => size(value) === size(foreign?.values[row])) ?? -1;
  return currencyOf(currency?.values[at] ?? "") ?? null;
}

export function findCurrencyColumns(
  columns: Column[],
  money: MoneyColumns,
  above: GridRow[],
): CurrencyColumns {
  const billed = money.amount ?? money.debit ?? money.credit;
  const codes = columns.filter((column) => mostly(column, currencyOf));
  const headed = codes.filter(({ role }) => role === "currency");
  const plain = headed.length > 0 ? headed : codes.filter(({ role }) => !role || role === "date");
  const inHeading = currencyInHeading(billed?.heading ?? "");

  const numeric = columns.filter((column) => column !== billed && mostly(column, parseAmount));
  const secondAmount = numeric.find(
    (column) => column.role === "amount" && !money.inOtherCurrencies?.includes(column),
  );
  const foreignAmount =
    numeric.find(({ role }) => role === "foreignAmount") ??
    (plain.length > 1 || inHeading ? secondAmount : undefined);
  const needsCurrency = foreignAmount && !filled(foreignAmount).some((cell) => parseAmount(cell)?.currency);
  const namesake = namesakeOf(billed, plain);
  const others = plain.filter((column) => column !== namesake);
  const foreignCurrency =
    columns.find(({ role }) => role === "foreignCurrency") ??
    (needsCurrency ? nearest(others, foreignAmount) : undefined);

  const own = plain.filter((column) => column !== foreignCurrency);
  return {
    currency: inHeading ? undefined : (namesake ?? nearest(own, billed)),
    foreignAmount,
    foreignCurrency,
    statedCurrency:
      inHeading ??
      currencyInHeading(money.balance?.heading ?? "") ??
      parseAmount(money.balance?.values[0] ?? "")?.currency ??
      currencyAbove(above) ??
      unconvertedCurrency(billed, foreignAmount, foreignCurrency),
  };
}
