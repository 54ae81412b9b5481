import type { Day } from "@/lib/base/dates";
import type { Pile } from "@/lib/features/memories/contract";

/** The sample is in dollars whatever the user's own currency, since its shops and prices are American. */
export const SAMPLE_CURRENCY = "USD";

export interface SampleCharge {
  day: Day;
  descriptor: string;
  /** In cents, positive for spending. */
  minor: number;
  pile: Pile | null;
  tag?: string;
}

export interface Shop {
  name: string;
  address: string;
  colour: string;
}

export interface Order {
  shop: Shop;
  daysAgo: number;
  orderId: string;
  items: [name: string, minor: number][];
  /** What the card shows, if it was used. */
  descriptor?: string;
  pile?: Pile;
  /** Untaxed, as food and services are. */
  isTaxFree?: boolean;
  isRefund?: boolean;
  /** Each item is charged by itself, as it ships. */
  isSplit?: boolean;
  currency?: string;
  failsDmarc?: boolean;
  returnDays?: number;
  isChargedTwice?: boolean;
  /** When the shop gave the second charge back. */
  repaidDaysAgo?: number;
}
