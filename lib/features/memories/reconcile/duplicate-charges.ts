import { isRoundSum } from "@/lib/base/money";
import { compareMerchants } from "@/lib/catalog/merchants";
import { walletNamedIn } from "@/lib/catalog/payment-services";
import { rowTextOf } from "@/lib/readers/descriptor/role";
import { BANKING, TRANSFER } from "@/lib/readers/descriptor/row-words";
import { DAYS_TO_POST, LISTED_HOLD_TESTS } from "@/lib/readers/statement/posting";
import { assign } from "./assign";
import { between } from "./dated";
import { mayShareAccount, repeatsInDoubt } from "./doubtful-accounts";
import type { Charge, Coverage } from "./types";
import { BETWEEN_MIRRORED_ROWS, HOLD_FOR_A_TRIP } from "./windows";

const BETWEEN_TRANSFER_LEGS = 4;
/** A wallet that only passes a payment on to a card leaves the shop's name on it, and takes no longer than the card. */
const PASSED_ON_DAYS = 3;
/** Added to a score, it outranks any difference in days. */
const PREFERRED = 100;

const isTransferLike = ({ role }: Charge) => role === "transfer" || role === "card_payment";

const isAnonymous = ({ merchant }: Charge) => merchant.category === null && !merchant.isCardStyle;

/** Money in from a bare name, which may be the user's own. */
const isBareCredit = (charge: Charge) =>
  charge.role === "credit" && isAnonymous(charge) && charge.merchant.processor === null;

const mayBeArrivingLeg = (charge: Charge) =>
  charge.minor < 0 && (isTransferLike(charge) || isBareCredit(charge));

/** A row of a payment service's own export, which the bank behind it may show again. */
const isWalletRow = (charge: Charge) => charge.wallet !== null || charge.role === "funding";

/** Whether this row can make another one a duplicate, or become one by it. */
export const mayHaveMirror = (charge: Charge): boolean =>
  mayBeArrivingLeg(charge) || isWalletRow(charge) || charge.isPending || charge.mayBeIn.length > 0;

function areLegs(arriving: Charge, leaving: Charge): boolean {
  if (leaving.minor !== -arriving.minor || leaving.currency !== arriving.currency) return false;
  if (isTransferLike(arriving) && isTransferLike(leaving)) return true;
  if (leaving.accountId === arriving.accountId || !isAnonymous(leaving)) return false;
  // Each of the two banks shows the holder's name as the other party.
  if (compareMerchants(arriving.merchant, leaving.merchant) === "same") return true;
  const { descriptor, labels } = rowTextOf(leaving.descriptor, leaving.label);
  return (
    isTransferLike(arriving) &&
    (BANKING.test(descriptor) || [descriptor, ...labels].some((text) => TRANSFER.test(text)))
  );
}

/** Both rows of each move between two of the user's accounts. */
export function transferLegs(charges: Charge[]): Charge[] {
  const edges = charges.filter(mayBeArrivingLeg).flatMap((left) =>
    between(charges, left.day - BETWEEN_TRANSFER_LEGS, left.day + BETWEEN_TRANSFER_LEGS)
      .filter((right) => areLegs(left, right))
      .map((right) => ({
        left,
        right,
        score: (isTransferLike(right) ? PREFERRED : 0) - Math.abs(right.day - left.day),
      })),
  );
  return assign(edges).flatMap(({ left, right }) => [left, right]);
}

/** Money that the wallet drew from the bank, for one purchase or to keep. */
const isDrawn = ({ role, minor }: Charge) => role === "funding" || (role === "transfer" && minor < 0);

const namesWallet = (bankRow: Charge, { wallet }: Charge) =>
  (walletNamedIn(bankRow.descriptor) ?? bankRow.merchant.processor) === (wallet ?? "PayPal");

/** How surely a bank row repeats a wallet's row of the same size. Null when it does not. */
function repeatScore(bankRow: Charge, walletRow: Charge): number | null {
  const [paid, payee] = [bankRow.merchant, walletRow.merchant];
  const agrees = compareMerchants(paid, payee) !== "different";
  const gap = Math.abs(bankRow.day - walletRow.day);
  if (!namesWallet(bankRow, walletRow))
    return !isDrawn(walletRow) && compareMerchants(paid, payee) === "same" && gap <= PASSED_ON_DAYS
      ? -PREFERRED - gap
      : null;
  // Whatever else a bank writes beside the wallet's name, only another shop's name speaks against it.
  if (!agrees && !isDrawn(walletRow) && paid.brand && !paid.brand.isPlatform) return null;
  return (agrees ? PREFERRED : 0) - gap;
}

function mirrorsOf(walletRows: Charge[], charges: Charge[]): Charge[] {
  const edges = walletRows.flatMap((left) =>
    between(charges, left.day - 1, left.day + BETWEEN_MIRRORED_ROWS)
      .filter((right) => right.minor === (isDrawn(left) ? -left.minor : left.minor))
      .filter((right) => !isWalletRow(right) && right.currency === left.currency)
      .flatMap((right) => {
        const score = repeatScore(right, left);
        return score === null ? [] : { left, right, score };
      }),
  );
  return assign(edges).map(({ right }) => right);
}

/**
 * The bank's copies of purchases that PayPal's or Venmo's own export lists. A funding row tells exactly
 * what was drawn from the bank, even when a balance paid part; a purchase without one is compared whole.
 */
function walletMirrors(charges: Charge[]): Charge[] {
  const funding = charges.filter((row) => isWalletRow(row) && isDrawn(row));
  const isFunded = (row: Charge) =>
    between(funding, row.day, row.day).some(({ minor }) => minor === -row.minor);
  const unfunded = charges.filter((row) => row.wallet && !isDrawn(row) && !isFunded(row));
  return mirrorsOf([...funding, ...unfunded], charges);
}

/** As a share of the deposit. A bag or a coffee, weeks later, is no bill. */
const LEAST_BILL = 0.25;

/** A deposit is a round sum, by itself or on top of the bill. A fare is not, and posts as soon as any charge. */
function isDepositFor({ merchant, minor, currency }: Charge, bill: Charge): boolean {
  const isRound = (sum: number) => sum > 0 && isRoundSum({ minor: sum, currency });
  const isBill = merchant.category === "travel" && bill.minor >= minor * LEAST_BILL;
  return isBill && (isRound(minor) || isRound(minor - bill.minor));
}

function postedNear(pending: Charge, charges: Charge[]): Charge[] {
  return between(charges, pending.day - DAYS_TO_POST, pending.day + HOLD_FOR_A_TRIP).filter(
    (posted) =>
      !posted.isPending &&
      (posted.day <= pending.day + DAYS_TO_POST || isDepositFor(pending, posted)) &&
      mayShareAccount(posted, pending) &&
      posted.currency === pending.currency &&
      compareMerchants(posted.merchant, pending.merchant) === "same",
  );
}

/** The pending rows that a file lists beside the rows that they were posted as. */
function postedHolds(charges: Charge[]): Charge[] {
  const edges = charges
    .filter(({ isPending }) => isPending)
    .flatMap((left) =>
      postedNear(left, charges).flatMap((right) => {
        const rank = LISTED_HOLD_TESTS.findIndex((test) => test(left.minor, right.minor, left.merchant));
        return rank < 0 ? [] : { left, right, score: -rank * PREFERRED - Math.abs(right.day - left.day) };
      }),
    );
  const pairs = assign(edges.filter(({ left, right }) => right.day >= left.day));
  const paired = new Set(pairs.map(({ right }) => right));
  // Where the same sum is paid again and again, the pending one is only the latest.
  const habits = edges.filter(({ left, right }) => !paired.has(right) && right.minor === left.minor);
  const habitual = new Set(habits.map(({ left }) => left));
  return pairs.map(({ left }) => left).filter((pending) => !habitual.has(pending));
}

/** The rows that only repeat or move money, though their own words do not say so. `charges` are sorted by day. */
export function findDuplicateCharges(charges: Charge[], coverage: Coverage[]): Set<Charge> {
  const repeats = repeatsInDoubt(charges, coverage);
  const rest = charges.filter((charge) => !repeats.has(charge));
  return new Set([...repeats, ...transferLegs(rest), ...walletMirrors(rest), ...postedHolds(rest)]);
}
