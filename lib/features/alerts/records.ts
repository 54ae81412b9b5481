import type { Day } from "@/lib/base/dates";
import type { Covered } from "@/lib/features/bank";
import type { StatedTerms } from "@/lib/features/documents";
import type { Card } from "@/lib/features/loyalty/contract";
import type { listLooseCredits, listOwedRefunds, Payment } from "@/lib/features/memories";
import type { Debt } from "@/lib/features/memories/contract";
import type { Recurring } from "./subscriptions/assemble";

export interface OrderItem {
  key: string;
  name: string;
  /** For all of its quantity. Null when the receipt gives no price. */
  minor: number | null;
  returnBy: Day | null;
  warrantyUntil: Day | null;
  returnedOn: Day | null;
}

/** A purchase or a refund, with what its mails and the user say of its dates. */
export interface Order {
  id: string;
  isRefund: boolean;
  status: string;
  merchant: string;
  merchantKey: string;
  day: Day;
  /** What reaches the card. */
  minor: number | null;
  currency: string;
  orderId: string | null;
  isShipped: boolean;
  deliveredOn: Day | null;
  statedReturnBy: Day | null;
  statedReturnDays: number | null;
  /** The user's correction for this shop. */
  shopDays: number | null;
  senderAddress: string;
  items: OrderItem[];
}

/** All that alerts are derived from. */
export interface Records {
  today: Day;
  /** Oldest first. */
  payments: Payment[];
  pendingIds: ReadonlySet<string>;
  orders: ReadonlyMap<string | null, Order>;
  owed: Awaited<ReturnType<typeof listOwedRefunds>>;
  terms: StatedTerms[];
  recurring: Recurring[];
  debts: Debt[];
  cards: Card[];
  credits: Awaited<ReturnType<typeof listLooseCredits>>;
  coverage: Covered[];
  accounts: ReadonlyMap<string | null, string>;
  /** The least price, in rough dollars, for which a return window is watched. */
  returnThreshold: number;
}

/** How far back, in days, something can still be acted on. A card's issuer takes a dispute for 120. */
export const REACH = { dispute: 120, refund: 365, returns: 380 };
