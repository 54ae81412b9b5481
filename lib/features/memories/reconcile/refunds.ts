import { roughDollars } from "@/lib/base/money";
import type { Category } from "@/lib/catalog/categories";
import { compareMerchants } from "@/lib/catalog/merchants";
import { between, inOrder } from "./dated";
import { sharesItem, sharesOrder } from "./mentions";
import type { Charge, Dated, PlannedMemory, Receipt } from "./types";
import { REFUND_AFTER_PURCHASE } from "./windows";

/** Above this, unexplained money from a shop is more likely its wages than a refund. */
const LARGEST_UNEXPLAINED_REFUND_DOLLARS = 800;

/** Higher for the purchase that a refund more surely reverses. */
const CLOSENESS = { sameOrder: 4, sameItem: 3, sameAmount: 2, larger: 1, smaller: 0 };

function relation(refund: PlannedMemory, purchase: PlannedMemory): number {
  if (sharesOrder(refund.receipt, purchase.receipt)) return CLOSENESS.sameOrder;
  if (sharesItem(refund.receipt, purchase.receipt)) return CLOSENESS.sameItem;
  if (purchase.minor === -refund.minor) return CLOSENESS.sameAmount;
  return purchase.minor > -refund.minor || purchase.currency !== refund.currency
    ? CLOSENESS.larger
    : CLOSENESS.smaller;
}

/** Returns a function that finds what a refund gives money back for, among these memories. */
export function originalFinder(memories: PlannedMemory[]) {
  const purchases: (Dated & { memory: PlannedMemory })[] = memories
    .filter(({ minor }) => minor > 0)
    .map((memory) => {
      const { id, date, day, rank } = memory.source;
      return { id, date, day, rank, memory };
    })
    .sort(inOrder);

  return (refund: PlannedMemory): { memory: PlannedMemory; isLargeEnough: boolean } | null => {
    const { day } = refund.source;
    let best: { memory: PlannedMemory; closeness: number } | null = null;
    for (const { memory } of between(purchases, day - REFUND_AFTER_PURCHASE, day).reverse()) {
      const closeness = relation(refund, memory);
      // Comparing names costs the most, so it comes last.
      if (best && closeness <= best.closeness) continue;
      if (compareMerchants(refund.merchant, memory.merchant) === "same") best = { memory, closeness };
    }
    return best && { memory: best.memory, isLargeEnough: best.closeness > CLOSENESS.smaller };
  };
}

/** Landlords and schools pay people too. */
const NOT_SHOPS: (Category | null)[] = [null, "housing", "bills", "education"];

/** For money in whose words do not say what it is, and that no known purchase explains. */
export function looksLikeRefund(credit: Charge): boolean {
  const { brand, category, isCardStyle, isUnnamed } = credit.merchant;
  if (isCardStyle) return true;
  const isFromShop =
    brand !== null || !NOT_SHOPS.includes(category) || (credit.isCardAccount && !isUnnamed && !credit.wallet);
  return isFromShop && (roughDollars(credit) ?? 0) <= LARGEST_UNEXPLAINED_REFUND_DOLLARS;
}

/** A refund proves that a cancelled order was charged after all. */
export function wasRefunded(order: Receipt, refunds: PlannedMemory[]): boolean {
  return refunds.some(({ source, receipt, merchant, minor, currency }) => {
    const gap = source.day - order.day;
    if (gap < 0 || gap > REFUND_AFTER_PURCHASE || compareMerchants(merchant, order.merchant) !== "same")
      return false;
    return sharesOrder(receipt, order) || (currency === order.currency && -minor === order.minor);
  });
}
