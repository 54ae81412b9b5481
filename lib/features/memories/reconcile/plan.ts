import { compareMerchants, type Merchant, merchantFromDescriptor } from "@/lib/catalog/merchants";
import { renamed } from "../standing/apply";
import { paidIn } from "./amount-fit";
import type { Link } from "./match-state";
import { isPartOfOrder, itemsPaidBy } from "./shipments";
import { withItems } from "./to-receipt";
import type { Basis, Charge, PlannedMemory, Receipt } from "./types";

const LONGEST_NAME = 60;
const PART_TRANSFER = "Your budgeting app has part of this charge as a transfer, which is left out";

const idsOf = ({ id, duplicateIds }: Receipt) => [id, ...duplicateIds];

/** Of an order in several memories, each tells only of its own items. */
function partPaid(receipt: Receipt, paid: number | null, basis: Basis): Receipt {
  const items = isPartOfOrder(basis) && paid !== null ? itemsPaidBy(paid, receipt) : receipt.items;
  return items === receipt.items ? receipt : withItems(receipt, items);
}

/** The receipt's spelling under the charge's key, so that a merchant is one merchant with or without mail. */
function merchantOf(receipt: Receipt, charge: Charge): Merchant {
  if (receipt.merchant.isUnnamed) return charge.merchant;
  const isGuess = receipt.origin !== null && !receipt.merchant.brand && !receipt.corrected;
  if (
    isGuess &&
    !charge.merchant.isUnnamed &&
    compareMerchants(receipt.merchant, charge.merchant) === "different"
  )
    return charge.merchant;
  const isRespelt = !receipt.merchant.brand && !charge.merchant.brand && !charge.merchant.isUnnamed;
  const isSame =
    isRespelt &&
    [receipt.merchant, ...receipt.aliases].some(
      (name) => compareMerchants(name, charge.merchant) !== "different",
    );
  return isSame ? { ...receipt.merchant, key: charge.merchant.key } : receipt.merchant;
}

/**
 * The name that the user's budgeting app gave it, unless that is only the bank's text. Another spelling keeps the
 * key, so that later charges from the bank are of the same merchant.
 */
function cleanedMerchantOf({ merchant, annotations }: Charge): Merchant {
  const name = annotations?.merchant?.slice(0, LONGEST_NAME).trim();
  if (!name || name === merchant.name || merchant.category === "fees") return merchant;
  const { isCardStyle, processor } = merchantFromDescriptor(name);
  if (isCardStyle || processor || (name === name.toUpperCase() && /\d{3}/.test(name))) return merchant;
  const cleaned = renamed(merchant, name);
  const isRespelt =
    cleaned.isUnnamed || (!merchant.isUnnamed && compareMerchants(cleaned, merchant) === "same");
  // Cash stays cash, whatever the machine is called.
  return isRespelt || merchant.category === "cash" ? { ...merchant, name } : cleaned;
}

export function planCharge(charge: Charge, links: Link[]): PlannedMemory {
  const [link] = links;
  const spentShare = charge.annotations?.spentShare;
  const receipt = link ? partPaid(link.receipt, paidIn(link.receipt.currency, charge), link.basis) : null;
  return {
    source: charge,
    charge,
    receipt,
    sourceIds: [charge.id, ...links.flatMap((each) => idsOf(each.receipt))],
    date: receipt && !receipt.payLater ? receipt.date : charge.boughtOn,
    minor: Math.round(charge.minor * (spentShare ?? 1)),
    currency: charge.currency,
    merchant: receipt ? merchantOf(receipt, charge) : cleanedMerchantOf(charge),
    basis: link?.basis ?? "charge",
    reasons: [...(link?.reasons ?? []), ...(spentShare ? [PART_TRANSFER] : [])],
    refundOfId: null,
    standing: null,
  };
}

export function planReceipt(receipt: Receipt, size: number, basis: Basis): PlannedMemory {
  return {
    source: receipt,
    charge: null,
    receipt: partPaid(receipt, size, basis),
    sourceIds: idsOf(receipt),
    date: receipt.date,
    minor: receipt.isRefund ? -size : size,
    currency: receipt.currency,
    merchant: receipt.merchant,
    basis,
    reasons: [],
    refundOfId: null,
    standing: null,
  };
}
