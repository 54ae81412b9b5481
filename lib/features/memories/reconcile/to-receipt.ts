import { type Day, dayNumber } from "@/lib/base/dates";
import { squash } from "@/lib/base/text";
import { BILLED_CATEGORIES, type Category } from "@/lib/catalog/categories";
import type { PurchaseItem } from "@/lib/catalog/item";
import { type Merchant, merchantFromDescriptor, merchantFromName } from "@/lib/catalog/merchants";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { CASH } from "@/lib/readers/receipt/reading";
import type { Receipt } from "./types";

export interface PurchaseRow {
  id: string;
  /** Of its document. */
  fingerprint: string;
  kind: "purchase" | "refund";
  status: Receipt["status"];
  merchant: string;
  amountMinor: number | null;
  chargedMinor: number | null;
  currency: string;
  date: Day;
  orderId: string | null;
  items: PurchaseItem[];
  description: string;
  emailContext: string;
  processor: string | null;
  paidWith: string | null;
  origin?: Receipt["origin"];
  otherNames: string[];
  corrected?: Receipt["corrected"];
  readMerchant?: string | null;
  typedDescription?: Receipt["typedDescription"];
  isShipped: boolean;
  shipments?: Receipt["shipments"];
  refundBy?: Day;
  payLater: boolean;
  stayFrom: Day | null;
  stayUntil: Day | null;
}

/** The category on which most was spent. */
function categoryOfItems(items: PurchaseItem[]): Category | null {
  const spent = new Map<Category, number>();
  for (const { name, price, quantity } of items) {
    const category = classifyProduct(name)?.category;
    if (category) spent.set(category, (spent.get(category) ?? 0) + Number(price ?? 1) * quantity);
  }
  return [...spent].sort(([, a], [, b]) => b - a)[0]?.[0] ?? null;
}

const FOOD: (Category | null)[] = ["groceries", "coffee", "dining", "alcohol"];

const sellsAnything = ({ category }: Merchant) => category === null || category === "shopping";

/** The receipt of a part of an order. */
export function withItems(receipt: Receipt, items: PurchaseItem[]): Receipt {
  const category = sellsAnything(receipt.merchant) ? categoryOfItems(items) : null;
  return { ...receipt, items, category: category ?? receipt.category };
}

/** A restaurant's wine is dining, but a department store's drill is not just shopping. */
function categoryOf(merchant: Merchant, row: PurchaseRow): Category | null {
  const sellsDevices = merchant.category === "subscriptions" && row.isShipped;
  if (!sellsAnything(merchant) && !sellsDevices) return merchant.category;
  const bought = categoryOfItems(row.items);
  if (row.processor === "Toast" && (bought === null || FOOD.includes(bought))) return "dining";
  return bought ?? merchant.category ?? (row.payLater || row.stayFrom ? "travel" : null);
}

const SHORTEST_ORDER_ID = 6;

function referenceOf(orderId: string | null): string | null {
  const reference = squash(orderId ?? "");
  return reference.length >= SHORTEST_ORDER_ID ? reference : null;
}

/** Their receipts carry addresses too. */
const NEVER_SHIPPED: (Category | null)[] = ["dining", "transport", "travel", ...BILLED_CATEGORIES];

export function toReceipt(row: PurchaseRow): Receipt {
  // A bank's alert names the merchant as the terminal did.
  const isDescriptor = row.processor !== null && row.merchant.includes("*");
  const merchant = (isDescriptor ? merchantFromDescriptor : merchantFromName)(row.merchant);
  const { stayFrom, stayUntil } = row;
  return {
    id: row.id,
    date: row.date,
    day: dayNumber(row.date),
    rank: `${row.merchant}|${row.amountMinor}|${row.orderId}|${row.fingerprint}`,
    isRefund: row.kind === "refund",
    status: row.status,
    minor: row.chargedMinor ?? row.amountMinor,
    totalMinor: row.amountMinor,
    currency: row.currency,
    // A payment service's receipt that names no shop can only be matched through the service.
    merchant: { ...merchant, isUnnamed: merchant.isUnnamed || merchant.name === row.processor },
    category: categoryOf(merchant, row),
    orderId: row.orderId,
    reference: referenceOf(row.orderId),
    processor: row.processor,
    origin: row.origin ?? null,
    isCash: row.paidWith === CASH,
    isTenderKnown: (row.paidWith ?? row.processor) !== null,
    isShipped:
      (row.isShipped && !NEVER_SHIPPED.includes(merchant.category)) || merchant.brand?.ships === true,
    shipments: row.shipments ?? [],
    payLater: row.payLater,
    stay: stayFrom ? { from: dayNumber(stayFrom), until: dayNumber(stayUntil ?? stayFrom) } : null,
    items: row.items,
    description: row.description,
    story: row.emailContext,
    names: [row.merchant, row.processor, row.paidWith, ...row.otherNames].filter((name) => name !== null),
    typedDescription: row.typedDescription ?? null,
    refundBy: row.refundBy ?? null,
    corrected: row.corrected ?? null,
    duplicateIds: [],
    aliases: row.readMerchant ? [merchantFromName(row.readMerchant)] : [],
  };
}
