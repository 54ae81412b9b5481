import type { Day } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import type { StatementAnswers } from "./answers";

/** One transaction, the same whatever format it came in. */
export interface BankRow {
  date: Day;
  /** The row's second date, purchase or posting. Another export of the account may give only that one. */
  otherDate: Day | null;
  /** Negative for money out. */
  amountMinor: number;
  currency: string;
  /** The file names no currency for this row, so it has the context's. */
  isCurrencyAssumed?: boolean;
  description: string;
  /** The other party and what was written to them, where the file keeps them apart. A note needs a payee. */
  payee?: string;
  note?: string;
  bankLabel: string | null;
  isPending: boolean;
  /** A hold that the file gives no date. It bears the file's latest one. */
  isUndated?: boolean;
  /** What a foreign purchase cost in its own currency, signed as `amountMinor` is. */
  original: Money | null;
  /** A fee that left the account on top of `amountMinor`, as a positive number. */
  feeMinor?: number;
  /** The account that the file names for this row. */
  account: string | null;
  /** A script's own id for the row. Banks reuse and change theirs, so files never set it. */
  externalId?: string;
  /** The file's own words for what was bought, and the group that it puts them in. */
  category?: string;
  categoryGroup?: string;
  /** The merchant's MCC or SIC: four digits. */
  merchantCode?: string;

  // Only from the export of a budgeting app.

  /** The account as the user named it. `account` may have only its number. */
  accountTitle?: string;
  /** The merchant's cleaned name. A transfer has none. */
  merchant?: string;
  userNote?: string;
  tags?: string[];
  /** It moves money between the user's accounts, or corrects a balance. */
  isTransfer?: boolean;
  /** The same on the parts of one charge that the user split, which the bank lists as their sum. */
  splitId?: number;
}

export interface SkippedRow {
  /** The row's number in a table, or its place among the transactions of other formats. */
  line: number;
  reason: string;
  /** It may well be a transaction, unlike a total or a declined payment. */
  isUnreadable?: boolean;
  /** An unreadable row as the file has it, so that the user can type it in. */
  text?: string;
}

export const NO_DATE_YET = "It is pending and has no date yet. A later export will hold it.";

export interface Period {
  from: Day;
  until: Day;
}

export type AppName = "Monarch" | "Mint" | "YNAB" | "Actual";

export interface Statement {
  /** Equal for two exports of one kind: the format, and for a table its columns. */
  layout: string;
  /** The budgeting app that exported it. Its categories are then the user's own. */
  app?: AppName;
  rows: BankRow[];
  skipped: SkippedRow[];
  /** Rows that the file marks as reverted, cancelled or deleted. An earlier export may have listed them as real. */
  voided?: BankRow[];
  /** The days that the file says it covers, which may begin before its first row and end after its last. */
  period?: Period;
  /** The answers from `recall` that decided how it was read. */
  recalled?: StatementAnswers;
  /** Where the file names whose account it is. */
  holder?: string | null;
  /** The one card that all rows name. An account may have several, so this says less than its number. */
  card?: string;
  /** What is worth knowing when the account's next file in this layout comes. */
  inferred?: StatementAnswers;
}

export interface ReadContext {
  /** For rows whose file names no currency. */
  currency: string;
  answers: StatementAnswers;
  /** What earlier imports settled for this account and layout. The file's own proof outranks it. */
  recall(source: { layout: string; account: string | null }): StatementAnswers;
}

export type ReadOptions = StatementAnswers &
  Partial<Pick<ReadContext, "currency" | "recall">> & { isWorkbook?: boolean };

export function contextOf(options: ReadOptions): ReadContext {
  const { currency = "USD", recall = () => ({}), dateOrder, spending, decimalMark } = options;
  return { currency, recall, answers: { dateOrder, decimalMark, ...(spending && { spending }) } };
}
