import { sumOf } from "@/lib/base/collections";
import { explainFit, fitOf, paidIn } from "./amount-fit";
import { between } from "./dated";
import { EVIDENCE, likenessTo } from "./evidence";
import type { MatchState } from "./match-state";
import { isNextPeriod } from "./periods";
import { explainGap } from "./score";
import { parcelsCosting } from "./shipments";
import type { Charge, Receipt } from "./types";
import { postingWindow, SECOND_LOOK } from "./windows";

/** A shorter number may lie inside another's by chance, so it needs the shop's name or the sum beside it. */
const UNMISTAKABLE_LENGTH = 10;
/** Sales tax is an estimate until an order ships. */
const MOST_CHARGED = 1.03;

/** The charges whose text has the receipt's order number. `numbered` are sorted by day. */
export function chargesBearing(receipt: Receipt, numbered: Charge[]): Charge[] {
  const { reference, isRefund, day, minor, currency } = receipt;
  if (reference === null || !minor) return [];
  return between(numbered, postingWindow(receipt).from, day + SECOND_LOOK).filter(
    (charge) =>
      charge.reference?.includes(reference) &&
      isRefund === charge.minor < 0 &&
      (reference.length >= UNMISTAKABLE_LENGTH ||
        paidIn(currency, charge) === minor ||
        likenessTo(charge.merchant, receipt) !== "different"),
  );
}

/** What is taken for an order number may be a customer's, which every month's charge bears. */
function chargesOfOrder(receipt: Receipt, bearing: Charge[]): Charge[] {
  const due = receipt.minor ?? 0;
  const paid = (charge: Charge) => paidIn(receipt.currency, charge) ?? due;
  const current = bearing.filter((charge) => !isNextPeriod(receipt, charge));
  const whole = current.find((charge) => paid(charge) === due);
  if (whole) return [whole];
  return current.filter(
    (_, index) => index === 0 || sumOf(current.slice(0, index + 1).map(paid)) <= due * MOST_CHARGED,
  );
}

function link(state: MatchState, receipt: Receipt, charges: Charge[]): void {
  const paid = (charge: Charge) => paidIn(receipt.currency, charge) ?? 0;
  // A sum that prices none of the items is the whole order, less a credit that the mail does not show.
  const isParcel = (charge: Charge) => parcelsCosting(paid(charge), receipt).length > 0;
  const isInParts = sumOf(charges.map(paid)) === receipt.minor ? charges.length > 1 : charges.every(isParcel);
  for (const charge of charges) {
    const fit = fitOf(receipt, charge);
    const reasons = [
      explainFit(fit, receipt, charge),
      EVIDENCE.order.reason,
      explainGap(charge.day - receipt.day),
    ];
    const basis =
      fit === "exact" || fit === "tip" || fit === "converted"
        ? fit
        : isInParts && !receipt.isRefund
          ? "shipment"
          : "order";
    state.link({ receipt, charge, score: 1, reasons }, basis);
  }
}

/** An order number is a fact, so it links whatever the amounts. Equal ones go first: two refunds may share a number. */
export function linkByOrderNumber(state: MatchState, charges: Charge[]): void {
  const numbered = charges.filter(({ reference }) => reference !== null);
  const orders = [...state.candidates.keys()]
    .filter(({ payLater }) => !payLater)
    .map((receipt) => ({ receipt, bearing: chargesBearing(receipt, numbered) }))
    .filter(({ bearing }) => bearing.length > 0);
  for (const mustBeEqual of [true, false]) {
    for (const { receipt, bearing } of orders.filter(({ receipt }) => state.isUntouched(receipt))) {
      const own = chargesOfOrder(
        receipt,
        bearing.filter((charge) => state.isOpenTo(receipt, charge)),
      );
      if (!mustBeEqual || own.some((charge) => fitOf(receipt, charge) === "exact")) link(state, receipt, own);
    }
  }
}
