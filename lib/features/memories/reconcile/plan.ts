import { compareMerchants, type Merchant } from "@/lib/catalog/merchants";
import { paidIn } from "./amount-fit";
import type { Link } from "./match-state";
import { isPartOfOrder, itemsPaidBy } from "./shipments";
import { withItems } from "./to-receipt";
import type { Basis, Charge, PlannedMemory, Receipt } from "./types";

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

export function planCharge(charge: Charge, links: Link[]): PlannedMemory {
  const [link] = links;
  const receipt = link ? partPaid(link.receipt, paidIn(link.receipt.currency, charge), link.basis) : null;
  return {
    source: charge,
    charge,
    receipt,
    sourceIds: [charge.id, ...links.flatMap((each) => idsOf(each.receipt))],
    date: receipt && !receipt.payLater ? receipt.date : charge.boughtOn,
    minor: charge.minor,
    currency: charge.currency,
    merchant: receipt ? merchantOf(receipt, charge) : charge.merchant,
    basis: link?.basis ?? "charge",
    reasons: link?.reasons ?? [],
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
