// Shops change these, and their marketplaces' sellers set their own, so a deadline from here is only an estimate.
import { groupsOf } from "@/lib/base/word-list";
import type { Category } from "./categories";
import { merchantFromName } from "./merchants";

/** A shop, its days, and its days for electronics where those are fewer. */
const SHOPS = `Amazon, 30; Walmart, 90, 30; Target, 90, 30; Best Buy, 15; Costco, 365, 90; Home Depot, 90, 30; Lowe's, 90, 30
  Apple, 14; Macy's, 30; Kohl's, 90; Gap, 30; H&M, 30; Adidas, 30; Nike, 30; IKEA, 365; Zalando, 30; MediaMarkt, 14; Saturn, 14
  Otto, 30; Zara, 30; John Lewis, 30; Marks & Spencer, 28; Argos, 30; Currys, 30; ASOS, 28`;

/** Where the law gives 14 days to withdraw from a sale at a distance. */
const EU_CURRENCIES = ["EUR", "SEK", "DKK", "NOK", "PLN", "CZK", "HUF", "RON", "ISK"];
const WITHDRAWAL_DAYS = 14;
const EU_GUARANTEE_MONTHS = 24;

const POLICIES = new Map(
  groupsOf(SHOPS).map(([name = "", days, electronics = days]) => [
    merchantFromName(name).key,
    { days: Number(days), electronics: Number(electronics) },
  ]),
);

interface Sale {
  merchantKey: string;
  category: Category | null;
  currency: string;
  isShipped: boolean;
}

export function usualReturnDays({ merchantKey, category, currency, isShipped }: Sale): number | null {
  const policy = POLICIES.get(merchantKey);
  if (policy) return category === "electronics" ? policy.electronics : policy.days;
  return isShipped && [...EU_CURRENCIES, "GBP"].includes(currency) ? WITHDRAWAL_DAYS : null;
}

const STATED_WARRANTY = /\b(\d\d?)[ -](year|yr|month)s?(?: limited| manufacturer)? (?:warranty|guarantee)/i;

/** From an item's own name, or else the time for which an EU seller answers for faults. */
export function warrantyOf(
  itemName: string,
  currency: string,
): { months: number; isEstimate: boolean } | null {
  const [, count, unit] = STATED_WARRANTY.exec(itemName) ?? [];
  if (count) return { months: Number(count) * (unit?.toLowerCase() === "month" ? 1 : 12), isEstimate: false };
  return EU_CURRENCIES.includes(currency) ? { months: EU_GUARANTEE_MONTHS, isEstimate: true } : null;
}
