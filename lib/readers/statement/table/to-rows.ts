import type { DecimalMark } from "@/lib/base/figures";
import type { Money } from "@/lib/base/money";
import { simplify } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import type { DateOrder } from "@/lib/base/written-dates";
import { currencyOf, foreignAmountIn, minorOf, parseAmount, withSignOf } from "../amounts";
import { joinLabels } from "../own-account";
import type { BankRow, SkippedRow } from "../statement";
import { accountName } from "../text";
import { additionsTo } from "./apps";
import { balanceSteps, valueOfAmount, valueOfCell } from "./balance";
import { categoryOf } from "./categories";
import { cellAt, cellsAt } from "./column";
import { daysUnder } from "./date-clues";
import { isNegative } from "./directions";
import { type Entry, unreadable } from "./entries";
import type { Layout } from "./layout";
import { currencyOfEntry } from "./locale";
import { holderOf, isToSelf, wordsOfRow } from "./parties";

const AFTER_FEES = phrases("source amount after fees");

interface Reading {
  dateOrder: DateOrder;
  decimalMark: DecimalMark;
  /** For rows whose file names none. */
  currency: string;
}

function originalOf(entry: Entry, layout: Layout, own: Money, decimalMark: DecimalMark): Money | null {
  const amount = parseAmount(cellAt(entry, layout.foreignAmount));
  const currency = amount?.currency ?? currencyOf(cellAt(entry, layout.foreignCurrency));
  if (!amount || !currency)
    return foreignAmountIn([entry.text, ...cellsAt(entry, layout.memos)].join(" "), own);
  const minor = minorOf(amount, currency, decimalMark);
  return minor && currency !== own.currency ? { minor: withSignOf(own.minor, minor), currency } : null;
}

/** A fee column may be part of the amount or come on top of it. The amount's heading or the balance shows which. */
function feesComeOnTop(entries: Entry[], layout: Layout): boolean {
  if (layout.fee && AFTER_FEES.test(simplify(layout.amount?.heading ?? ""))) return true;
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

function asReceived({ feeMinor: _paidBySender, ...row }: BankRow): BankRow {
  if (!row.original) return row;
  const sent = { minor: row.amountMinor, currency: row.currency };
  return { ...row, amountMinor: row.original.minor, currency: row.original.currency, original: sent };
}

/** `entries` already have money out negative. */
export function toRows(entries: Entry[], layout: Layout, reading: Reading): (BankRow | SkippedRow)[] {
  const holder = holderOf(layout);
  const feeColumn = feesComeOnTop(entries, layout) ? layout.fee : undefined;
  const latest = daysUnder(entries, reading.dateOrder).sort().at(-1);
  const additions = layout.app && additionsTo(entries, layout.app);
  return entries.map((entry, at) => {
    const stated = currencyOfEntry(entry, layout);
    const currency = stated ?? reading.currency;
    const date = entry.isUndated ? latest : entry.date[reading.dateOrder];
    const minor = minorOf(entry.amount, currency, reading.decimalMark);
    const unit = cellAt(entry, layout.currency);
    if (unit && currencyOf(unit) === undefined) {
      return { line: entry.line, reason: `"${unit}" is not a currency that Keepsake knows.` };
    }
    if (!date || minor === null) return unreadable(entry, "Its date or amount is out of range.");
    // With no other money in the row, the fee is already its amount.
    const fee = hasAmountCell(entry, layout) ? parseAmount(cellAt(entry, feeColumn)) : null;
    const feeMinor = Math.abs((fee && minorOf(fee, currency, reading.decimalMark)) ?? 0);
    const row: BankRow = {
      date,
      otherDate: entry.otherDate?.[reading.dateOrder] ?? null,
      amountMinor: minor,
      currency,
      ...(!stated && { isCurrencyAssumed: true }),
      ...wordsOfRow(entry, layout, holder),
      bankLabel: joinLabels(entry.labels, isToSelf(entry, layout)),
      isPending: entry.isPending,
      ...(entry.isUndated && { isUndated: true }),
      original: originalOf(entry, layout, { minor, currency }, reading.decimalMark),
      account: accountOf(entry, layout),
      ...(feeMinor > 0 && { feeMinor }),
      ...categoryOf(entry, layout),
      ...additions?.[at],
    };
    return layout.received && !isNegative(entry) ? asReceived(row) : row;
  });
}

export const accountOf = (entry: Entry, layout: Layout): string | null =>
  layout.statedAccount ?? layout.wallet?.name ?? accountName(cellAt(entry, layout.accountName));
