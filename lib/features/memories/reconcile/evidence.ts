import { isRoundSum } from "@/lib/base/money";
import { compareMerchants, type Likeness, MARKETPLACES, type Merchant } from "@/lib/catalog/merchants";
import { hasTrait } from "@/lib/catalog/payment-services";
import { paidIn } from "./amount-fit";
import { holdsOrderId, mentions } from "./mentions";
import type { Charge, Receipt } from "./types";

/** What says that a receipt and a charge have one merchant. `sure` is enough to link on. */
export const EVIDENCE = {
  order: { weight: 1, sure: true, reason: "The charge carries the order number" },
  same: { weight: 1, sure: true, reason: "Same merchant" },
  related: { weight: 0.8, sure: true, reason: "Brands of one company" },
  booked: { weight: 0.8, sure: true, reason: "The booking names this merchant" },
  soldThrough: { weight: 0.7, sure: true, reason: "The receipt names the marketplace that charged" },
  service: { weight: 0.7, sure: true, reason: "Same payment service" },
  similar: { weight: 0.5, sure: false, reason: "Similar name" },
  renamed: { weight: 0.3, sure: false, reason: "Same payment service, under another name" },
  agent: { weight: 0.3, sure: false, reason: "A booking site and a travel company" },
  marketplace: {
    weight: 0.3,
    sure: false,
    reason: "A marketplace or app store, which charges for its sellers",
  },
  unnamed: { weight: 0.2, sure: false, reason: "The charge names no merchant" },
  sumAlone: { weight: 0.2, sure: false, reason: "The same sum, for a purchase whose shop is not certain" },
  legalName: {
    weight: 0.1,
    sure: false,
    reason: "A payment service, which may know the shop by another name",
  },
};

export type Evidence = keyof typeof EVIDENCE;

const LIKENESSES: Likeness[] = ["same", "related", "similar"];
/** A go-between charges at once. Later, an equal amount under another name is a coincidence. */
const GO_BETWEEN_DAYS = 4;
/** What an app's receipt may be taken for. */
const SOLD_AS_APPS = new Set([
  null,
  "subscriptions",
  "entertainment",
  "education",
  "fitness",
  "books",
  "health",
]);

/** The closest that any of the receipt's names for its merchant comes to this one. */
export function likenessTo(other: Merchant, { merchant, aliases }: Receipt): Likeness {
  const own = compareMerchants(merchant, other);
  if (aliases.length === 0) return own;
  const all = [own, ...aliases.map((alias) => compareMerchants(alias, other))];
  return LIKENESSES.find((likeness) => all.includes(likeness)) ?? "different";
}

/** A booking site may send the receipt while the hotel charges, or the reverse. */
function couldBookFor(site: Merchant, other: Merchant): boolean {
  const isSite = site.category === "travel" && site.brand?.isPlatform === true;
  return isSite && other.category === "travel" && !other.brand?.isPlatform;
}

/** Whether this is a marketplace, and the receipt from the kind of seller that it bills for. */
export function couldBillFor(marketplace: Merchant, { merchant, isShipped }: Receipt): boolean {
  const sells = MARKETPLACES.get(marketplace.name);
  if (!sells || MARKETPLACES.has(merchant.name)) return false;
  return sells === "apps" ? !isShipped && SOLD_AS_APPS.has(merchant.category) : merchant.brand === null;
}

/** Two unknown names, one of them at an online payment service. Round sums agree by chance too often to ask. */
function couldBeLegalName({ merchant: shop, minor, currency, processor }: Receipt, payee: Merchant): boolean {
  const isRound = isRoundSum({ minor: minor ?? 0, currency });
  const tradesDiffer = shop.category !== null && payee.category !== null && shop.category !== payee.category;
  const isOnline = processor === null && hasTrait(payee.processor, "online");
  return isOnline && !payee.brand && !shop.brand && !isRound && !tradesDiffer;
}

/** A few typed words may name no shop, and a logo may be misread. */
function isShopInDoubt({ origin, merchant, day }: Receipt, charge: Charge): boolean {
  const gap = charge.day - day;
  const mayBeShop = charge.merchant.category !== "cash" && charge.merchant.category !== "fees";
  return origin !== null && !merchant.brand && mayBeShop && gap >= 0 && gap <= GO_BETWEEN_DAYS;
}

/** Evidence too slight to mean anything unless the amounts are equal. */
function slightEvidence(receipt: Receipt, charge: Charge): Evidence | null {
  if (holdsOrderId(charge, receipt)) return "order";
  const { processor, isUnnamed, brand, name } = charge.merchant;
  const sharesService = receipt.processor !== null && receipt.processor === (processor ?? charge.wallet);
  if (sharesService && (isUnnamed || receipt.merchant.isUnnamed)) return "service";
  if (isUnnamed) return "unnamed";
  if (isShopInDoubt(receipt, charge)) return "sumAlone";
  if (receipt.merchant.isUnnamed) return null;
  if (couldBookFor(charge.merchant, receipt.merchant) || couldBookFor(receipt.merchant, charge.merchant))
    return "agent";
  const isPrompt = Math.abs(charge.day - receipt.day) <= GO_BETWEEN_DAYS;
  if (couldBillFor(charge.merchant, receipt)) {
    if (mentions(receipt, name)) return "soldThrough";
    return isPrompt ? "marketplace" : null;
  }
  if (brand && receipt.merchant.brand && !brand.isPlatform) return null;
  if (sharesService || (processor !== null && mentions(receipt, processor))) return "renamed";
  if (receipt.merchant.category !== "shopping" && mentions(receipt, name)) return "similar";
  return isPrompt && couldBeLegalName(receipt, charge.merchant) ? "legalName" : null;
}

export function evidenceOf(receipt: Receipt, charge: Charge): Evidence | null {
  const likeness = likenessTo(charge.merchant, receipt);
  if (likeness === "same" || likeness === "related") return likeness;
  const isEqual = paidIn(receipt.currency, charge) === receipt.minor;
  const couldBeStay = receipt.category === "travel" && (isEqual || charge.merchant.category === "travel");
  if (couldBeStay && !charge.merchant.isUnnamed && mentions(receipt, charge.merchant.name)) return "booked";
  return (isEqual ? slightEvidence(receipt, charge) : null) ?? (likeness === "similar" ? "similar" : null);
}
