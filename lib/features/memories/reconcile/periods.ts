import { simplify } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import { BILLED_CATEGORIES, type Category } from "@/lib/catalog/categories";
import type { Merchant } from "@/lib/catalog/merchants";
import type { Charge, Receipt } from "./types";

const MONTH_DAYS = 30.4;
/** Short months and weekends move a monthly charge this much. */
const SLACK_DAYS = 4;
const PAID_MONTHLY: (Category | null)[] = ["subscriptions", "housing", ...BILLED_CATEGORIES];
const BY_THE_PERIOD = phrases(
  "month(ly)?, plan, membership, subscri*, renewal, abo*, monat*, mensu*, maand*, mensile, mitglied*",
);

/** A gym and a sports shop share their category, so only a well-known name tells them apart. */
const billsMonthly = ({ category, brand }: Merchant) =>
  !brand?.ships && (PAID_MONTHLY.includes(category) || (brand !== null && category === "fitness"));

function recurs({ category, merchant, items }: Receipt, charge: Charge): boolean {
  if (items.some(({ name }) => BY_THE_PERIOD.test(simplify(name)))) return true;
  return category === "subscriptions" || billsMonthly(merchant) || billsMonthly(charge.merchant);
}

/** Whether a charge is whole months from the receipt for something that is paid every month. */
export function isNextPeriod(receipt: Receipt, charge: Charge): boolean {
  const gap = Math.abs(charge.day - receipt.day);
  const months = Math.round(gap / MONTH_DAYS);
  return months > 0 && Math.abs(gap - months * MONTH_DAYS) <= SLACK_DAYS && recurs(receipt, charge);
}
