import type { Day } from "@/lib/base/dates";
import type { BankRow, SkippedRow } from "./statement";

/** One account, as a bank sync's provider lists it for some days. */
export interface ListedAccount {
  /** The provider's own name for it, the same in every reply. */
  key: string;
  name: string;
  institution: string;
  /** What its files would call it: "Account ending 4417". */
  label: string | null;
  /** Null for points and miles, whose rows are not read. */
  currency: string | null;
  /** The day on which the provider last heard from the bank. */
  asOf: Day | null;
  /** Each `externalId` is unique within this account only. */
  rows: BankRow[];
  skipped: SkippedRow[];
}

/** An error beside good accounts. */
export interface Complaint {
  text: string;
  /** The keys of the listed accounts that it is known to be about. */
  accountKeys: string[];
}

export interface Listing {
  accounts: ListedAccount[];
  complaints: Complaint[];
}
