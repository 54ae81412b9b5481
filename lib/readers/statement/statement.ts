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
  description: string;
  bankLabel: string | null;
  isPending: boolean;
  /** What a foreign purchase cost in its own currency, signed as `amountMinor` is. */
  original: Money | null;
  /** A fee that left the account on top of `amountMinor`, as a positive number. */
  feeMinor?: number;
  /** The account that the file names for this row. */
  account: string | null;
  /** A script's own id for the row. Banks reuse and change theirs, so files never set it. */
  externalId?: string;
}

export interface SkippedRow {
  /** The row's number in a table, or its place among the transactions of other formats. */
  line: number;
  reason: string;
  /** It may well be a transaction, unlike a total or a declined payment. */
  isUnreadable?: boolean;
}

export interface Statement {
  /** Equal for two exports of one kind: the format, and for a table its columns. */
  layout: string;
  rows: BankRow[];
  skipped: SkippedRow[];
  /** Where the file names whose account it is. */
  holder?: string | null;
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
