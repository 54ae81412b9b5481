import type { Outcome } from "@/lib/features/checkout/contract";

interface Checkout {
  product: string;
  cost: number;
  website: string;
  hour: number;
  /** How hurried the shopper seemed to the extension. */
  haste: number;
  daysAgo: number;
  outcome: Outcome;
}

/** Oldest first. */
// biome-ignore format: a table
export const CHECKOUTS: Checkout[] = [
  { product: "Suede Chelsea Boots", cost: 168, website: "alderandwool.example", hour: 21, haste: 0.6, daysAgo: 6, outcome: "skipped" },
  { product: "Running Socks", cost: 18, website: "rei.com", hour: 12, haste: 0.2, daysAgo: 3, outcome: "bought" },
  { product: "Espresso Machine", cost: 349, website: "fernwood.example", hour: 20, haste: 0.5, daysAgo: 2, outcome: "parked" },
  { product: "Sony WH-1000XM5 Headphones", cost: 328, website: "bestbuy.com", hour: 23, haste: 0.8, daysAgo: 0, outcome: "skipped" },
];
