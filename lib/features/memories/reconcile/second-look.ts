// A receipt that found no charge would count by itself. Where the bank should have shown one, that may be a double.
import { groupBy } from "@/lib/base/collections";
import { roughDollars } from "@/lib/base/money";
import { explainFit, isUnusual, paidIn } from "./amount-fit";
import { between } from "./dated";
import { EVIDENCE, likenessTo } from "./evidence";
import type { MatchState } from "./match-state";
import { isNextPeriod } from "./periods";
import { explainGap } from "./score";
import type { Charge, Coverage, Pair, Receipt } from "./types";
import { DAYS_TO_CHARGE, holds, isCoveredOn, postingWindow, SECOND_LOOK } from "./windows";

/** A credit, a fee or a missing item takes no more than this off a total. */
const LEAST_SHARE_CHARGED = 0.5;

const OVERCHARGE = { share: 1.35, days: 3 };

/** A usual price under another name is worth a question only if it is this large, and this prompt. */
const USUAL_PRICE = { dollars: 25, days: 2 };

const sumKey = (isRefund: boolean, minor: number | null, currency: string) =>
  `${isRefund} ${minor} ${currency}`;
const sumOfReceipt = ({ isRefund, minor, currency }: Receipt) => sumKey(isRefund, minor, currency);

/** Returns a function that finds the charges of a receipt's very sum within reach of it. `charges` are sorted by day. */
export function equalCharges(charges: Charge[]): (receipt: Receipt) => Charge[] {
  const bySum = groupBy(charges, ({ minor, currency }) => sumKey(minor < 0, Math.abs(minor), currency));
  return (receipt) =>
    between(bySum.get(sumOfReceipt(receipt)) ?? [], receipt.day - SECOND_LOOK, receipt.day + SECOND_LOOK);
}

function pairOf(receipt: Receipt, charge: Charge, why: string): Pair {
  const gap = charge.day - receipt.day;
  const fit = paidIn(receipt.currency, charge) === receipt.minor ? "exact" : "smaller";
  const reasons = [explainFit(fit, receipt, charge), why, explainGap(gap)];
  return { receipt, charge, score: 1 / (2 + Math.abs(gap)), reasons };
}

/** Whether the charge's own account would have shown the receipt's charge, had it come on time. */
function isCovered(receipt: Receipt, charge: Charge, coverage: Coverage[]): boolean {
  const covers = (day: number) => isCoveredOn(day, charge, coverage);
  return covers(receipt.day) && (charge.day >= receipt.day || covers(receipt.day + DAYS_TO_CHARGE));
}

const isSameShop = (receipt: Receipt, charge: Charge) => likenessTo(charge.merchant, receipt) === "same";

/** A well-known name is nobody's alias, unless it sells the same kind of thing as an unknown shop. */
function couldBeAlias({ merchant: shop, day }: Receipt, charge: Charge): boolean {
  const gap = charge.day - day;
  if (gap < -1 || gap > DAYS_TO_CHARGE || charge.personKey !== null) return false;
  const { brand, category } = charge.merchant;
  return !brand || (!shop.brand && shop.category === category);
}

/** Two unknown names share a usual price at once, on an account that shows the receipt's day. */
function couldBePromptAlias(receipt: Receipt, charge: Charge, coverage: Coverage[]): boolean {
  const gap = charge.day - receipt.day;
  const areUnknown = !receipt.merchant.brand && !charge.merchant.brand && charge.personKey === null;
  return (
    areUnknown &&
    gap >= 0 &&
    gap <= USUAL_PRICE.days &&
    (roughDollars(charge) ?? 0) >= USUAL_PRICE.dollars &&
    isCovered(receipt, charge, coverage)
  );
}

const isAlone = (pair: Pair, pairs: Pair[]) =>
  pairs.every((other) => other === pair || (other.receipt !== pair.receipt && other.charge !== pair.charge));

const withoutCharge = (state: MatchState) =>
  [...state.candidates.keys()].filter(
    (receipt) =>
      state.isUntouched(receipt) && receipt.status === "active" && !receipt.payLater && receipt.minor,
  );

/** Links, or asks about, equal sums that the usual windows and names leave apart. `charges` are sorted by day. */
export function lookForEqualSums(state: MatchState, charges: Charge[], coverage: Coverage[]): void {
  const equalTo = equalCharges(charges.filter((charge) => state.isFree(charge)));
  const freeEqual = (receipt: Receipt) =>
    equalTo(receipt).filter((charge) => state.isOpenTo(receipt, charge));

  for (const receipts of groupBy(withoutCharge(state), sumOfReceipt).values()) {
    const late = receipts.flatMap((receipt) => {
      const same = freeEqual(receipt).filter((charge) => isSameShop(receipt, charge));
      const twins = between(receipts, receipt.day - SECOND_LOOK, receipt.day + SECOND_LOOK);
      // More charges than receipts is a habit, which was once paid another way.
      if (same.length > twins.length) return [];
      return same
        .filter((charge) => isCovered(receipt, charge, coverage) && !isNextPeriod(receipt, charge))
        .map((charge) => pairOf(receipt, charge, EVIDENCE.same.reason));
    });
    const sure = late.filter(
      (pair) => isUnusual(pair.receipt) && pair.charge.day > pair.receipt.day && isAlone(pair, late),
    );
    for (const pair of sure) state.link(pair, "likely");
    state.ask(late.filter((pair) => !sure.includes(pair)));
  }

  state.ask(
    withoutCharge(state)
      .filter(isUnusual)
      .flatMap((receipt) =>
        freeEqual(receipt)
          .filter((charge) => couldBeAlias(receipt, charge))
          .map((charge) => pairOf(receipt, charge, "An unusual sum, under another name")),
      ),
  );

  state.ask(
    withoutCharge(state).flatMap((receipt) => {
      // A payee who is paid this sum again and again has a price of their own.
      const [only, another] = freeEqual(receipt);
      return only && !another && couldBePromptAlias(receipt, only, coverage)
        ? pairOf(receipt, only, "The only charge of this sum, under another name")
        : [];
    }),
  );
}

/** Asks about a shop's one charge that is most of a receipt's total, or somewhat more and soon after. */
export function askAboutOtherSums(state: MatchState, coverage: Coverage[]): void {
  state.ask(
    withoutCharge(state).flatMap((receipt) => {
      const own = state
        .freeFor(receipt)
        .filter(({ charge, evidence }) => evidence === "same" && holds(postingWindow(receipt), charge.day));
      const [only] = own;
      if (!only || own.length > 1 || only.charge.day < receipt.day) return [];
      const share = (paidIn(receipt.currency, only.charge) ?? 0) / (receipt.minor ?? 1);
      const isMore =
        only.fit === "apart" && !receipt.isRefund && only.charge.day - receipt.day <= OVERCHARGE.days;
      const isNear =
        only.fit === "smaller"
          ? share >= LEAST_SHARE_CHARGED
          : isMore && share > 1 && share <= OVERCHARGE.share;
      // An order is charged when it is sent, which may well be after the bank's rows begin.
      const mayBeCharge =
        receipt.isRefund || receipt.orderId !== null || isCovered(receipt, only.charge, coverage);
      return isNear && mayBeCharge ? only : [];
    }),
  );
}
