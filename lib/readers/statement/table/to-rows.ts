import type { DecimalMark } from "@/lib/base/figures";
import type { Money } from "@/lib/base/money";
import type { DateOrder } from "@/lib/base/written-dates";
import { currencyOf, foreignAmountIn, minorOf, parseAmount, withSignOf } from "../amounts";
import { isSamePerson, joinLabels } from "../own-account";
import type { BankRow, SkippedRow } from "../statement";
import { accountName, joinDistinct } from "../text";
import { balanceSteps, valueOfAmount, valueOfCell } from "./balance";
import { cellAt, cellsAt } from "./column";
import { isNegative } from "./directions";
import type { Entry } from "./entries";
import type { Layout } from "./layout";
import { currencyOfEntry } from "./locale";

interface Reading {
  dateOrder: DateOrder;
  decimalMark: DecimalMark;
  /** For rows whose file names none. */
  currency: string;
}

/** Of a From and a To column, the holder is the name that comes up most. */
function holderOf({ payer, payees }: Layout): string | null {
  const counts = new Map<string, number>();
  for (const name of payer ? [payer, ...payees].flatMap(({ values }) => values) : []) {
    if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const [first, second] = [...counts].sort((a, b) => b[1] - a[1]);
  return first && first[1] > (second?.[1] ?? 0) ? first[0] : null;
}

/** The payee is the payer, or the holder whom the title names. */
function isToSelf(entry: Entry, { payer, payees, statedHolder }: Layout): boolean {
  const own = cellAt(entry, payer) || statedHolder;
  return (
    Boolean(own) && isNegative(entry) && cellsAt(entry, payees).some((payee) => isSamePerson(payee, own))
  );
}

function describe(entry: Entry, layout: Layout, holder: string | null): string {
  const [payer, payee = ""] = [cellAt(entry, layout.payer), ...cellsAt(entry, layout.payees)];
  const parties = isNegative(entry) ? [payee, payer] : [payer, payee];
  const party = parties.find((name) => name && name !== holder);
  // Between people, the note is all that says what the money was for.
  const note = layout.payer && cellsAt(entry, layout.memos)[0];
  const described = cellsAt(entry, layout.descriptions);
  return (
    joinDistinct([party, ...(described.length > 0 ? described : [note])]) ||
    (cellsAt(entry, layout.memos)[0] ?? entry.labels[0] ?? "")
  );
}

function originalOf(entry: Entry, layout: Layout, own: Money, decimalMark: DecimalMark): Money | null {
  const amount = parseAmount(cellAt(entry, layout.foreignAmount));
  const currency = amount?.currency ?? currencyOf(cellAt(entry, layout.foreignCurrency));
  if (!amount || !currency)
    return foreignAmountIn([entry.text, ...cellsAt(entry, layout.memos)].join(" "), own);
  const minor = minorOf(amount, currency, decimalMark);
  return minor && currency !== own.currency ? { minor: withSignOf(own.minor, minor), currency } : null;
}

/** A fee column may be part of the amount or come on top of it. The running balance shows which. */
function feesComeOnTop(entries: Entry[], layout: Layout): boolean {
  if (!layout.fee || !layout.balance) return false;
  const withFees = entries.map((entry) => {
    const fee = valueOfCell(cellAt(entry, layout.fee));
    return fee && (valueOfAmount(entry.amount) ?? 0) - Math.abs(fee);
  });
  const balances = entries.map((entry) => valueOfCell(cellAt(entry, layout.balance)));
  return balanceSteps(withFees, balances) > 0;
}

const hasAmountCell = (entry: Entry, { amount, debit, credit }: Layout) =>
  [amount, debit, credit].some((column) => cellAt(entry, column));

/** `entries` already have money out negative. */
export function toRows(entries: Entry[], layout: Layout, reading: Reading): (BankRow | SkippedRow)[] {
  const holder = holderOf(layout);
  const feeColumn = feesComeOnTop(entries, layout) ? layout.fee : undefined;
  return entries.map((entry) => {
    const currency = currencyOfEntry(entry, layout) ?? reading.currency;
    const date = entry.date[reading.dateOrder];
    const minor = minorOf(entry.amount, currency, reading.decimalMark);
    const unit = cellAt(entry, layout.currency);
    if (unit && currencyOf(unit) === undefined) {
      return { line: entry.line, reason: `"${unit}" is not a currency that Keepsake knows.` };
    }
    if (!date || minor === null) {
      return { line: entry.line, reason: "Its date or amount is out of range.", isUnreadable: true };
    }
    // With no other money in the row, the fee is already its amount.
    const fee = hasAmountCell(entry, layout) ? parseAmount(cellAt(entry, feeColumn)) : null;
    const feeMinor = Math.abs((fee && minorOf(fee, currency, reading.decimalMark)) ?? 0);
    return {
      date,
      otherDate: entry.otherDate?.[reading.dateOrder] ?? null,
      amountMinor: minor,
      currency,
      description: describe(entry, layout, holder),
      bankLabel: joinLabels(entry.labels, isToSelf(entry, layout)),
      isPending: entry.isPending,
      original: originalOf(entry, layout, { minor, currency }, reading.decimalMark),
      account: accountOf(entry, layout),
      ...(feeMinor > 0 && { feeMinor }),
    };
  });
}

export const accountOf = (entry: Entry, layout: Layout): string | null =>
  layout.statedAccount ?? accountName(cellAt(entry, layout.accountName));
