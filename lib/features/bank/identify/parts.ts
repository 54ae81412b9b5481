import { groupBy } from "@/lib/base/collections";
import { dayIn } from "@/lib/base/dates";
import { decimalsOf } from "@/lib/base/money";
import { sha256 } from "@/lib/platform/config/crypto";
import { rowTextOf } from "@/lib/readers/descriptor/role";
import { PAYPAL_LABEL } from "@/lib/readers/descriptor/row-words";
import { accountInName, walletInName } from "@/lib/readers/statement/file-name";
import type { BankRow, Statement } from "@/lib/readers/statement/statement";
import { DEFAULT_ACCOUNT } from "../labels";
import { type Stretch, spanOf } from "../overlap/stretches";
import { rowOf, SCRIPT_LAYOUT, withFeeApart } from "../row";
import { rowsOfApp } from "../splits";
import type { FilePart } from "./types";

export interface NamedStatement {
  name: string;
  statement: Statement;
  /** Overrides the accounts that the rows name. */
  account?: string;
  /** Nobody chose the currency of the rows that name none. */
  isCurrencyGuess?: boolean;
}

const LATEST_TIME_ZONE = "Pacific/Kiritimati";

/** A stated period may end at the end of the month, and no file covers days that are yet to come. */
function periodOf(rows: BankRow[], stated?: Stretch): Stretch {
  const today = dayIn(LATEST_TIME_ZONE);
  const ends = stated ? [stated.from, stated.until].map((day) => spanOf([day, today]).from) : [];
  return spanOf([...rows.map(({ date }) => date), ...ends]);
}

function walletOf(name: string, rows: BankRow[]): string | null {
  const labels = [...new Set(rows.flatMap(({ bankLabel }) => bankLabel ?? []))];
  const isPayPal = labels.some((label) =>
    rowTextOf("", label).labels.some((each) => PAYPAL_LABEL.test(each)),
  );
  return isPayPal ? "PayPal" : walletInName(name);
}

/** The same in whatever order the rows come, and whatever currency they were taken for. */
function fingerprintOf(layout: string, rows: BankRow[]): string {
  const lines = rows.map(
    ({ account, date, amountMinor, currency, isCurrencyAssumed, description, isPending }) =>
      JSON.stringify([
        account,
        date,
        amountMinor / 10 ** decimalsOf(currency),
        isCurrencyAssumed || currency,
        description,
        isPending,
      ]),
  );
  return sha256([layout, ...lines.sort()].join("\n"));
}

/** Two accounts that an app keeps apart may have the same digits in their titles, as a year. They go by title. */
function withAccountsApart(rows: BankRow[]): BankRow[] {
  const shared = [...groupBy(rows, ({ account }) => account)]
    .filter(([, own]) => own.some(({ accountTitle }) => accountTitle !== own[0]?.accountTitle))
    .map(([account]) => account);
  return rows.map((row) =>
    row.accountTitle && shared.includes(row.account) ? { ...row, account: row.accountTitle } : row,
  );
}

/** A statement's rows, account by account. */
export function partsOf({ name, statement, account, isCurrencyGuess }: NamedStatement): FilePart[] {
  const { layout, app, voided = [] } = statement;
  const isVoided = new Set(voided);
  const listedRows = app ? withAccountsApart(statement.rows) : statement.rows;
  const groups = groupBy([...listedRows, ...voided], (row) => account ?? row.account);
  return [...groups.values()].map((all) => {
    const period = periodOf(all, statement.period);
    const [inFile = null, ...others] = new Set(all.map((row) => row.account));
    const byName = () =>
      layout === SCRIPT_LAYOUT
        ? account
          ? null
          : DEFAULT_ACCOUNT
        : (walletOf(name, all) ??
          (groups.size === 1 ? (accountInName(name, period) ?? statement.card ?? null) : null));
    const rowsOf = (rows: BankRow[]) =>
      app
        ? rowsOfApp(rows, app, isCurrencyGuess)
        : rows.flatMap(withFeeApart).map((row) => rowOf(row, isCurrencyGuess));
    const listed = all.filter((row) => !isVoided.has(row));
    return {
      name,
      layout,
      rows: rowsOf(listed),
      voided: rowsOf(all.filter((row) => isVoided.has(row))),
      period,
      isComplete: layout !== SCRIPT_LAYOUT || statement.period !== undefined,
      fingerprint: fingerprintOf(layout, listed.length > 0 ? listed : all),
      label: others.length > 0 ? null : (inFile ?? byName()),
      isLabelInFile: inFile !== null,
      typedName: account ?? null,
      title: account ? undefined : all[0]?.accountTitle,
    };
  });
}
