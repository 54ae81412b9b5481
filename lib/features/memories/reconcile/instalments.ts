import { formatMoney } from "@/lib/base/money";
import { hasTrait } from "@/lib/catalog/payment-services";
import { between } from "./dated";
import { likenessTo } from "./evidence";
import type { MatchState } from "./match-state";
import { mentions } from "./mentions";
import type { Charge, Receipt } from "./types";
import { LAST_INSTALMENT } from "./windows";

/** Pay in four, in three, or all of it in thirty days. */
const PLANS = [4, 3, 1];
/** The first payment is taken at once or after a fortnight; a whole one, after a month. */
const DAYS_TO_FIRST_PAYMENT = { ofSeveral: 16, only: 35 };
/** Each instalment is at least a week after the last, give or take a weekend. */
const LEAST_DAYS_APART = 5;

export const isLendersCharge = ({ merchant, minor }: Charge): boolean =>
  minor > 0 && hasTrait(merchant.processor, "lender");

/** One instalment takes the cents that do not divide. */
const isShareOf = (total: number, count: number, { minor }: Charge) =>
  Math.abs(minor * count - total) < count ** 2;

function paymentsOf(receipt: Receipt, count: number, charges: Charge[]): Charge[] {
  const payments: Charge[] = [];
  for (const charge of charges.filter((each) => isShareOf(receipt.minor ?? 0, count, each))) {
    const last = payments.at(-1);
    const isDue = last
      ? charge.day - last.day >= LEAST_DAYS_APART
      : charge.day - receipt.day <= DAYS_TO_FIRST_PAYMENT[count === 1 ? "only" : "ofSeveral"];
    // A whole amount and no name is too little, unless the receipt tells of the lender.
    const isTied = count > 1 || !charge.merchant.isUnnamed || mentions(receipt, charge.merchant.name);
    if (isDue && isTied && payments.length < count) payments.push(charge);
  }
  return payments;
}

const couldPayFor = (receipt: Receipt, { merchant, currency }: Charge) =>
  currency === receipt.currency && (merchant.isUnnamed || likenessTo(merchant, receipt) === "same");

/** Purchases that Klarna, Afterpay or the like collects later. What is not yet collected is their remainder. */
export function linkInstalments(state: MatchState, charges: Charge[]): void {
  const lent = charges.filter(isLendersCharge);
  if (lent.length === 0) return;
  for (const receipt of state.candidates.keys()) {
    const { day, minor, currency } = receipt;
    if (!minor || receipt.isRefund || receipt.payLater || !state.isUntouched(receipt)) continue;
    const possible = between(lent, day - 1, day + LAST_INSTALMENT).filter(
      (charge) => state.isOpenTo(receipt, charge) && couldPayFor(receipt, charge),
    );
    const payments = PLANS.map((count) => paymentsOf(receipt, count, possible)).find(
      ({ length }) => length > 0,
    );
    for (const charge of payments ?? []) {
      const reasons = [
        `${charge.merchant.processor} collects the receipt's ${formatMoney({ minor, currency })}`,
      ];
      state.link({ receipt, charge, score: 1, reasons }, "instalment");
    }
  }
}
