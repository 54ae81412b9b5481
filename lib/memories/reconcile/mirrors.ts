import { compareMerchants } from "@/lib/merchants";
import { assign } from "./assign";
import { between } from "./dated";
import { rowTextOf } from "./role";
import { BANKING, TRANSFER } from "./row-words";
import type { Charge } from "./types";
import { BETWEEN_MIRRORED_ROWS } from "./windows";

const BETWEEN_TRANSFER_LEGS = 4;

const isTransferLike = ({ role }: Charge) => role === "transfer" || role === "card_payment";

export const isArrivingLeg = (charge: Charge): boolean => charge.minor < 0 && isTransferLike(charge);

/** A row of a payment service's own export, which the bank behind it may show again. */
export const isWalletRow = (charge: Charge): boolean => charge.wallet !== null || charge.role === "funding";

function couldBeLeavingLeg(charge: Charge): boolean {
  if (isTransferLike(charge)) return true;
  const { merchant, descriptor } = charge;
  const isAnonymous = merchant.category === null && !merchant.isCardStyle;
  const text = rowTextOf(descriptor, "").descriptor;
  return isAnonymous && (BANKING.test(text) || TRANSFER.test(text));
}

/** The debits whose money shows up in another of the user's accounts. `charges` are sorted by day. */
export function leavingLegs(charges: Charge[]): Charge[] {
  const edges = charges.filter(isArrivingLeg).flatMap((left) =>
    between(charges, left.day - BETWEEN_TRANSFER_LEGS, left.day + BETWEEN_TRANSFER_LEGS)
      .filter((right) => right.minor === -left.minor && right.currency === left.currency)
      .filter(
        (right) => isTransferLike(right) || (right.accountId !== left.accountId && couldBeLeavingLeg(right)),
      )
      .map((right) => ({
        left,
        right,
        score: (isTransferLike(right) ? 10 : 0) - Math.abs(right.day - left.day),
      })),
  );
  return assign(edges).map(({ right }) => right);
}

function repeats(bankRow: Charge, walletRow: Charge): boolean {
  if (isWalletRow(bankRow) || bankRow.currency !== walletRow.currency) return false;
  if (bankRow.merchant.processor !== (walletRow.wallet ?? "PayPal")) return false;
  return walletRow.role === "funding"
    ? bankRow.minor === -walletRow.minor
    : bankRow.minor === walletRow.minor;
}

function mirrorsOf(walletRows: Charge[], charges: Charge[]): Charge[] {
  const edges = walletRows.flatMap((left) =>
    between(charges, left.day - 1, left.day + BETWEEN_MIRRORED_ROWS)
      .filter((right) => repeats(right, left))
      .map((right) => {
        const agrees = compareMerchants(left.merchant, right.merchant) !== "different";
        return { left, right, agrees, score: (agrees ? 10 : 0) - Math.abs(right.day - left.day) };
      })
      .filter(({ agrees, right }) => agrees || right.merchant.isUnnamed || left.role === "funding"),
  );
  return assign(edges).map(({ right }) => right);
}

/**
 * The bank's copies of purchases that PayPal's or Venmo's own export lists. A funding row tells exactly
 * what was drawn from the bank, even when a balance paid part; a purchase without one is compared whole.
 */
function walletMirrors(charges: Charge[]): Charge[] {
  const funding = charges.filter(({ role }) => role === "funding");
  const isFunded = (row: Charge) =>
    between(funding, row.day, row.day).some(({ minor }) => minor === -row.minor);
  const unfunded = charges.filter((row) => row.wallet && row.role !== "funding" && !isFunded(row));
  return mirrorsOf([...funding, ...unfunded], charges);
}

/** The rows that only repeat or move money, though their own words do not say so. */
export function findMirrors(charges: Charge[]): Set<Charge> {
  return new Set([...leavingLegs(charges), ...walletMirrors(charges)]);
}
