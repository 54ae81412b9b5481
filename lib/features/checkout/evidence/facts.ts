import type { Day } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import type { Product } from "@/lib/catalog/products/classify";
import type { LimitStatus, Source, Understanding } from "@/lib/catalog/rules/types";
import type { CategoryKey } from "@/lib/catalog/user-categories";

/** The product, or one line of a cart. */
export interface Line {
  name: string;
  product: Product | null;
  /** One that the user made, and has put this shop or this purchase in. */
  ownCategory?: CategoryKey;
  amount: Money;
  /** The cart gave no price for this line, so `amount` is its share of the total. */
  isEstimate: boolean;
  /** The shopper has let it through already. It still counts toward the limits. */
  isPassed?: boolean;
  /** `product` comes from a resemblance, not from a word of the name. */
  isGuess?: boolean;
}

export interface Purchase {
  title: string;
  total: Money;
  /** Such as "amazon.com". */
  host: string;
  /** Its name, where that is known. */
  shop?: string;
  day: Day;
  /** Null for a purchase in the past. */
  hour: number | null;
  lines: Line[];
}

/** An item from a receipt, or a charge that has none. */
export interface PastItem {
  name: string;
  merchant: string;
  product: Product | null;
  day: Day;
  price: Money | null;
  isRefund: boolean;
  /** False for a charge, whose `product` is only a guess from the shop's name. */
  isItemised: boolean;
  pile: "need" | "want" | "cut" | null;
  /** The day of a refund that is known to be for this. */
  returnedOn?: Day;
  memoryId?: string;
  purchaseId?: string | null;
}

/** All that is known about one purchase and its buyer. Everything after this is a pure function of it. */
export interface Facts {
  purchase: Purchase;
  notes: Understanding;
  budget: LimitStatus[];
  /** The last day in the bank data. Null when there is none. */
  latestBankDay: Day | null;
  hasUnimportedCard: boolean;
  /** Past purchases of the same kinds, newest first, and then the closest others. */
  past: PastItem[];
  snippets: Source[];
  membership: { program: string; number: string; tier: string | null } | null;
  retrievalFailed: boolean;
}

/** What a model is told besides the facts. */
export interface Background {
  /** Each note whole. Null when they are too long. */
  notes: Record<string, string> | null;
  /** This month's, such as "Dining: $212.40", the largest first. */
  spending: string[];
}
