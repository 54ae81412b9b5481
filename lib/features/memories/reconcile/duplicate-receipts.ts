import { groupBy } from "@/lib/base/collections";
import { fold } from "@/lib/base/text";
import { MARKETPLACES } from "@/lib/catalog/merchants";
import { BANK } from "@/lib/readers/receipt/vocabulary/parties";
import { assign, type Edge } from "./assign";
import { joinCopies } from "./copies";
import { between, inOrder } from "./dated";
import { couldBillFor, likenessTo } from "./evidence";
import { mentions, sharesItem, sharesOrder } from "./mentions";
import { couldConvert } from "./rough-rates";
import type { Receipt } from "./types";
import { BETWEEN_DUPLICATE_RECEIPTS } from "./windows";

const SAME_MOMENT_DAYS = 1;
const UNSHIPPED_DAYS = 3;

/** Who may each send a receipt for one payment, from the seller to the buyer's bank. */
const SENDERS = ["shop", "marketplace", "wallet", "bank"] as const;
type Sender = (typeof SENDERS)[number];

function senderOf({ processor, merchant }: Receipt): Sender {
  if (processor !== null) return BANK.test(fold(processor)) ? "bank" : "wallet";
  return MARKETPLACES.has(merchant.name) ? "marketplace" : "shop";
}

export const isFromGoBetween = (receipt: Receipt): boolean => senderOf(receipt) !== "shop";

/** An app store's receipt names the app, and a marketplace's the seller or the same goods. */
function soldThrough(shop: Receipt, marketplace: Receipt): boolean {
  if (!couldBillFor(marketplace.merchant, shop)) return false;
  return (
    sharesOrder(shop, marketplace) ||
    sharesItem(shop, marketplace) ||
    mentions(marketplace, shop.merchant.name, marketplace.items.length) ||
    mentions(shop, marketplace.merchant.name)
  );
}

function amountsAgree(shop: Receipt, service: Receipt): boolean {
  if (shop.minor === null || service.minor === null) return false;
  const asRead = ({ corrected, minor }: Receipt) => corrected?.readMinor ?? minor;
  if (shop.currency === service.currency)
    return shop.minor === service.minor || asRead(shop) === asRead(service);
  const money = (receipt: Receipt) => ({ minor: receipt.minor ?? 0, currency: receipt.currency });
  return (
    Math.abs(shop.day - service.day) <= SAME_MOMENT_DAYS && couldConvert(money(shop), money(service)) === true
  );
}

/** The service often prints a legal name, so the two may be tied by something other than the merchant. */
function sellersAgree(shop: Receipt, service: Receipt): boolean {
  if (service.processor === null) return soldThrough(shop, service);
  if (likenessTo(service.merchant, shop) !== "different") return true;
  if (sharesOrder(shop, service) || mentions(service, shop.merchant.name)) return true;
  const isAnotherBrand = service.merchant.brand !== null;
  const isSameMoment =
    Math.abs(shop.day - service.day) <= SAME_MOMENT_DAYS && shop.currency === service.currency;
  const isTied = sharesItem(shop, service) || service.merchant.isUnnamed || mentions(shop, service.processor);
  return isSameMoment && !isAnotherBrand && isTied;
}

function areDuplicates(shop: Receipt, service: Receipt): boolean {
  if (shop.isRefund !== service.isRefund || shop.payLater) return false;
  if (!shop.isShipped && Math.abs(shop.day - service.day) > UNSHIPPED_DAYS) return false;
  return amountsAgree(shop, service) && sellersAgree(shop, service);
}

function join(shop: Receipt, service: Receipt): Receipt {
  const [richer, duplicate] = service.items.length > shop.items.length ? [service, shop] : [shop, service];
  const paid = shop.corrected && shop.corrected.readMinor !== shop.minor ? shop : service;
  return {
    ...richer,
    duplicateIds: [duplicate.id, ...shop.duplicateIds, ...service.duplicateIds],
    merchant: shop.merchant,
    aliases: [...shop.aliases, service.merchant],
    processor: shop.processor ?? service.processor,
    isShipped: shop.isShipped || service.isShipped,
    // The service states what was paid, in the currency it was paid in, whatever became of the order.
    minor: paid.minor,
    currency: paid.currency,
    corrected: shop.corrected ?? service.corrected,
    status: shop.status === "active" ? "active" : service.status,
  };
}

/** The receipts with each of the best pairs made one, sorted by day. */
function joinPairs(receipts: Receipt[], edges: Edge<Receipt, Receipt>[], joinTwo: typeof join): Receipt[] {
  const pairs = assign(edges);
  const joined = new Set(pairs.flatMap(({ left, right }) => [left, right]));
  const single = receipts.filter((receipt) => !joined.has(receipt));
  return [...single, ...pairs.map(({ left, right }) => joinTwo(left, right))].sort(inOrder);
}

/** Joins each of these go-betweens' receipts to one of `earlier`, which are sorted by day. */
function joinTo(earlier: Receipt[], services: Receipt[]): Receipt[] {
  const edges = services.flatMap((service) =>
    between(earlier, service.day - BETWEEN_DUPLICATE_RECEIPTS, service.day + UNSHIPPED_DAYS)
      .filter((shop) => areDuplicates(shop, service))
      .map((shop) => ({ left: shop, right: service, score: -Math.abs(shop.day - service.day) })),
  );
  return joinPairs([...earlier, ...services], edges, join);
}

function isBillFor(booking: Receipt, bill: Receipt): boolean {
  const isSameSum = bill.minor === booking.minor && bill.currency === booking.currency && !bill.isRefund;
  const isSameHotel =
    likenessTo(bill.merchant, booking) !== "different" || mentions(booking, bill.merchant.name);
  return isSameSum && bill.stay?.from === booking.stay?.from && isSameHotel;
}

/** At check-out a hotel sends a bill for the stay, even if it was paid when it was booked. */
function joinHotelBills(receipts: Receipt[]): Receipt[] {
  const edges = receipts.flatMap((booking) => {
    const { stay, day, status, payLater, isRefund } = booking;
    if (!stay || day >= stay.from || status !== "active" || payLater || isRefund) return [];
    const bills = between(receipts, stay.until, stay.until + UNSHIPPED_DAYS).filter((bill) =>
      isBillFor(booking, bill),
    );
    return bills.map((bill) => ({ left: booking, right: bill, score: -bill.day }));
  });
  return joinPairs(receipts, edges, (booking, bill) => ({
    ...booking,
    duplicateIds: [...booking.duplicateIds, bill.id, ...bill.duplicateIds],
    aliases: [...booking.aliases, bill.merchant],
  }));
}

/** Makes one receipt of all that are for one payment. The result is sorted by day. */
export function joinDuplicates(receipts: Receipt[]): Receipt[] {
  const bySender = groupBy(joinCopies(receipts), senderOf);
  return joinHotelBills(SENDERS.map((sender) => bySender.get(sender) ?? []).reduce(joinTo));
}
