import { z } from "zod";
import type { Day } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import type { Category } from "@/lib/catalog/categories";
import type { PurchaseItem } from "@/lib/catalog/item";
import type { Merchant } from "@/lib/catalog/merchants";
import type { Annotations } from "@/lib/features/bank";
import type { PairVerdict, PurchaseOrigin } from "@/lib/platform/db/generated/enums";
import type { RowRole } from "@/lib/readers/descriptor/role";
import type { Shipment } from "@/lib/readers/receipt/reading";
import type { Standing, StandingChoice } from "../standing/apply";

export interface Dated {
  id: string;
  date: Day;
  /** `date` as a count of days, for quick arithmetic. */
  day: number;
  /** Breaks ties by content. Ids follow the order of arrival, which must not matter. */
  rank: string;
}

/** A transaction, with what its text says. */
export interface Charge extends Dated {
  /** The day of the purchase, which a bank that dates its rows by posting may give in their text. */
  boughtOn: Day;
  accountId: string;
  /** The accounts that its own may be, until the user says. */
  mayBeIn: string[];
  /** The kind of export that it came in. */
  layout: string;
  /** By its name or its columns, a credit card: money in is then a payment or a refund, and never pay. */
  isCardAccount: boolean;
  /** Positive for money out. */
  minor: number;
  currency: string;
  /** The size of a foreign purchase in its own currency. */
  original: Money | null;
  descriptor: string;
  /** The descriptor's letters and digits, where it has a number that could be an order's. */
  reference: string | null;
  /** What was written to the payee, where the file keeps it apart. */
  note: string | null;
  label: string;
  /** What the file's own category or merchant code says was bought. */
  fileCategory: Category | null;
  annotations?: Annotations;
  isPending: boolean;
  merchant: Merchant;
  role: RowRole;
  /** The payment service whose own export this row is from. */
  wallet: string | null;
  /** For a transfer to what looks like a person. */
  personKey: string | null;
  /** It came or went by a bank transfer, and so not by card. */
  isByTransfer: boolean;
}

/** A purchase, in the form that matching works on. */
export interface Receipt extends Dated {
  isRefund: boolean;
  status: "active" | "review" | "cancelled";
  /** What reaches the card, which is less than the total when a gift card paid part. Never negative. */
  minor: number | null;
  totalMinor: number | null;
  currency: string;
  merchant: Merchant;
  category: Category | null;
  orderId: string | null;
  /** The order number's letters and digits, where it is long enough to look for in a bank's text. */
  reference: string | null;
  processor: string | null;
  origin: PurchaseOrigin | null;
  isCash: boolean;
  /** It says whether cash or something else paid. */
  isTenderKnown: boolean;
  isShipped: boolean;
  shipments: Shipment[];
  /** For a refund, the day that its mail promises the money by. */
  refundBy: Day | null;
  payLater: boolean;
  stay: { from: number; until: number } | null;
  items: PurchaseItem[];
  description: string;
  /** Only a part of the wording's key. No fact is looked for in it. */
  story: string;
  /** The shop, the payment service, the wallet and the places that it names. */
  names: string[];
  typedDescription: { text: string; at: string } | null;
  /** The other receipts for this payment: the shop, a marketplace, a wallet and the bank may each send one. */
  duplicateIds: string[];
  /** The merchant as those others name it, and as it was read before the user renamed it. */
  aliases: Merchant[];
  /** Set once the user has corrected what matching goes by. */
  corrected: { readMinor: number | null } | null;
}

/** The user's word on whether a record counts. "written_off" is for the uncharged part of an order. */
export const countingSchema = z.enum(["spending", "not_spending", "deleted", "written_off"]);

export interface Choices {
  pairs: { purchaseId: string; transactionId: string; verdict: PairVerdict }[];
  /** By the id of a transaction or a purchase. */
  counting: ReadonlyMap<string, z.infer<typeof countingSchema>>;
  /** The keys of the people who are the user or their household. */
  household: ReadonlySet<string>;
  /** Oldest first. */
  standing: StandingChoice[];
  /** For each bank row that pays back a purchase, the id of that purchase's charge or receipt. */
  repayments: ReadonlyMap<string, string>;
}

/** Days on which all of an account's rows are known. */
export interface Coverage {
  accountId: string;
  from: number;
  until: number;
}

export type LinkBasis =
  | "exact"
  | "tip"
  | "converted"
  | "stay"
  | "shipment"
  | "instalment"
  | "bundle"
  | "order"
  | "likely"
  | "kept"
  | "user"
  | "model";

export type Basis = LinkBasis | "charge" | "receipt" | "remainder" | "repayment";

export interface PlannedMemory {
  /** The charge, or the receipt when there is none. The memory bears its id. */
  source: Charge | Receipt;
  charge: Charge | null;
  receipt: Receipt | null;
  /** The source's id, then those of the receipts that the memory stands for. */
  sourceIds: string[];
  date: Day;
  /** Positive for spending, negative for a refund. */
  minor: number;
  currency: string;
  merchant: Merchant;
  basis: Basis;
  reasons: string[];
  refundOfId: string | null;
  standing: Standing | null;
}

export interface Pair {
  receipt: Receipt;
  charge: Charge;
  /** 0 to 1. It ranks candidates; the rules in score.ts decide what may be linked. */
  score: number;
  reasons: string[];
  /** What a gift card paid beside the charge, where the receipt does not say. */
  creditMinor?: number;
}
