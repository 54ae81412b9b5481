import { formatMoney, roughDollars } from "@/lib/base/money";
import type { Category } from "@/lib/catalog/categories";
import { categoryOfLabel } from "@/lib/catalog/merchants";
import { LARGEST_TIP } from "@/lib/readers/statement/posting";
import { couldConvert } from "./rough-rates";
import type { Charge, Receipt } from "./types";

/**
 * `close` could be the same payment for a reason that we cannot name; `smaller` could be one shipment;
 * `apart` is neither.
 */
export type Fit = "exact" | "tip" | "converted" | "stay" | "unstated" | "close" | "smaller" | "apart";

/** Sales tax is an estimate until an order ships. */
const CLOSE = 0.03;
/** Groceries are weighed and substituted after they are ordered. */
const CLOSE_FOR_GROCERIES = 0.15;
/** A hotel takes off a deposit, or adds taxes and extras. */
const STAY_RANGE = { least: 0.7, most: 1.5 };
const TIPPED: (Category | null)[] = ["dining", "coffee", "alcohol", "beauty", "transport"];

/** Null when nothing says what kind of business it is. */
function takesTips(receipt: Receipt, charge: Charge): boolean | null {
  const { brand } = charge.merchant;
  if (brand) return brand.tips === true || brand.category === "dining" || brand.category === "coffee";
  if (receipt.isShipped) return false;
  const categories = [receipt.merchant.category, charge.merchant.category, categoryOfLabel(charge.label)];
  if ([...categories, receipt.category].some((category) => TIPPED.includes(category))) return true;
  // A dish's name alone reads as groceries, so that rules nothing out.
  const isUnknown = categories.every((category) => category === null);
  return isUnknown && (receipt.category === null || receipt.category === "groceries") ? null : false;
}

/** The size of the charge in the receipt's currency, when the bank says. */
export function paidIn(currency: string, charge: Charge): number | null {
  if (charge.currency === currency) return Math.abs(charge.minor);
  return charge.original?.currency === currency ? charge.original.minor : null;
}

function fitAcrossCurrencies(due: number, receipt: Receipt, charge: Charge): Fit {
  const plausible = couldConvert({ minor: due, currency: receipt.currency }, charge);
  // Equal digits: "$" was read as the wrong dollar, or a file without a currency was given the user's.
  if (due === Math.abs(charge.minor)) return "exact";
  if (plausible === null) return "close";
  return plausible ? "converted" : "apart";
}

export function fitOf(receipt: Receipt, charge: Charge): Fit {
  if (receipt.minor === null) return "unstated";
  const paid = paidIn(receipt.currency, charge);
  if (paid === null) return fitAcrossCurrencies(receipt.minor, receipt, charge);
  if (paid === receipt.minor || paid === receipt.totalMinor) return "exact";
  const ratio = paid / receipt.minor;
  if (receipt.payLater) return ratio >= STAY_RANGE.least && ratio <= STAY_RANGE.most ? "stay" : "apart";
  if (!receipt.isRefund && ratio > 1 && paid <= Math.ceil(receipt.minor * LARGEST_TIP)) {
    const tips = takesTips(receipt, charge);
    if (tips !== false) return tips ? "tip" : "close";
  }
  const isDelivered =
    receipt.category === "groceries" && (receipt.isShipped || receipt.merchant.brand?.isPlatform);
  if (Math.abs(ratio - 1) <= (isDelivered ? CLOSE_FOR_GROCERIES : CLOSE)) return "close";
  return ratio < 1 ? "smaller" : "apart";
}

export function explainFit(fit: Fit, receipt: Receipt, charge: Charge): string {
  const { currency, minor } = receipt;
  const paid = paidIn(currency, charge);
  if (minor === null) return "The receipt states no total";
  const due = formatMoney({ minor, currency });
  if (fit === "exact")
    return charge.currency === currency ? "Same amount" : `Same amount, ${due}, before exchange`;
  if (paid === null) return `${due}, exchanged into ${charge.currency}`;
  const difference = formatMoney({ minor: Math.abs(paid - minor), currency });
  if (fit === "tip") return `${due} and a ${difference} tip`;
  return `${difference} ${paid > minor ? "more" : "less"} than the receipt's ${due}`;
}

/** What prices usually end in. */
const USUAL_ENDINGS = [0, 25, 49, 50, 75, 90, 95, 98, 99];
const LEAST_UNUSUAL_DOLLARS = 5;
/** From here up, two payments seldom agree by chance even on a usual price. */
const RARE_PRICE_DOLLARS = 100;

/** A sum that two unrelated payments within a few days would hardly share. */
export function isUnusual({ minor, currency }: Receipt): boolean {
  const dollars = roughDollars({ minor: minor ?? 0, currency }) ?? RARE_PRICE_DOLLARS;
  const ending = (minor ?? 0) % 100;
  if (dollars >= RARE_PRICE_DOLLARS) return ending !== 0 || (minor ?? 0) % 500 !== 0;
  return dollars >= LEAST_UNUSUAL_DOLLARS && !USUAL_ENDINGS.includes(ending);
}
