import { groupBy, sumOf } from "@/lib/base/collections";
import { roughDollars } from "@/lib/base/money";
import { simplify } from "@/lib/base/text";
import { BILLED_CATEGORIES, type Category } from "@/lib/catalog/categories";
import { compareMerchants } from "@/lib/catalog/merchants";
import { HEAD_OFFICE } from "@/lib/readers/descriptor/row-words";
import { between, inOrder } from "./dated";
import { sharesItem, sharesOrder } from "./mentions";
import type { Charge, Dated, PlannedMemory, Receipt } from "./types";
import { BETWEEN_WAGES, LATE_REFUND, REFUND_AFTER_PURCHASE } from "./windows";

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

interface Original {
  memory: PlannedMemory;
  closeness: number;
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
  const byMerchant = groupBy(purchases, ({ memory }) => memory.merchant.key);
  const bySum = groupBy(purchases, ({ memory }) => memory.minor);

  return (refund: PlannedMemory): Original | null => {
    const { day } = refund.source;
    // Far back, only the very same name or sum is looked for, and only for a purchase that is large enough.
    const earlier = [bySum.get(-refund.minor), byMerchant.get(refund.merchant.key)]
      .flatMap((alike = []) => between(alike, day - LATE_REFUND, day - REFUND_AFTER_PURCHASE - 1))
      .filter(({ memory }) => relation(refund, memory) > CLOSENESS.smaller);
    let best: Original | null = null;
    for (const { memory } of [
      ...earlier,
      ...between(purchases, day - REFUND_AFTER_PURCHASE, day),
    ].reverse()) {
      const closeness = relation(refund, memory);
      // Comparing names costs the most, so it comes last.
      if (best && closeness <= best.closeness) continue;
      if (compareMerchants(refund.merchant, memory.merchant) === "same") best = { memory, closeness };
    }
    return best;
  };
}

/** Landlords and schools pay people too. */
const NOT_SHOPS: (Category | null)[] = [null, "housing", "education", ...BILLED_CATEGORIES];

const WAGE_INTERVALS = [7, 14, 15, 16, 28, 29, 30, 31];
const LEAST_WAGE_DOLLARS = 100;
/** The smallest wage, as a share of the largest. */
const WAGES_ALIKE = 0.8;

/** The payer's sizeable credits within a pay period of this one, itself included. `credits` are sorted by day. */
function creditsAround(credit: Charge, credits: Charge[]): Charge[] {
  const isSizeable = (row: Charge) => (roughDollars(row) ?? 0) >= LEAST_WAGE_DOLLARS;
  if (credit.isCardAccount || !isSizeable(credit)) return [];
  return between(credits, credit.day - BETWEEN_WAGES, credit.day + BETWEEN_WAGES).filter(
    (other) => other.merchant.key === credit.merchant.key && isSizeable(other),
  );
}

const isRegular = (credit: Charge, around: Charge[]) =>
  around.some(({ day }) => WAGE_INTERVALS.includes(Math.abs(day - credit.day)));

/** Three credits on one weekday, of about one size or of more in all than the purchase cost. */
function isPay(credit: Charge, around: Charge[], purchase: PlannedMemory): boolean {
  const weekly = around.filter(({ day }) => (day - credit.day) % 7 === 0);
  const sums = weekly.map(({ minor }) => -minor);
  const areAlike = Math.min(...sums) >= Math.max(...sums) * WAGES_ALIKE;
  return new Set(weekly.map(({ day }) => day)).size >= 3 && (areAlike || sumOf(sums) > purchase.minor);
}

/** For money in whose words do not say what it is, and that no receipt explains. A shop may also be an employer. */
export function isRefund(credit: Charge, original: Original | null, credits: Charge[]): boolean {
  const closeness = original?.closeness ?? CLOSENESS.smaller;
  const { brand, category, isCardStyle, isUnnamed } = credit.merchant;
  if (closeness >= CLOSENESS.sameAmount || isCardStyle) return true;
  // Money goes back the way that it came.
  if (credit.isByTransfer)
    return closeness === CLOSENESS.larger && original?.memory.charge?.isByTransfer === true;
  const around = creditsAround(credit, credits);
  if (original && closeness === CLOSENESS.larger) return !isPay(credit, around, original.memory);
  if (isRegular(credit, around) || (!credit.isCardAccount && HEAD_OFFICE.test(simplify(credit.descriptor))))
    return false;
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
