import { compareMerchants } from "@/lib/merchants";
import { assign } from "./assign";
import { between } from "./dated";
import { mentions } from "./mentions";
import { couldConvert } from "./rough-rates";
import type { Receipt } from "./types";
import { BETWEEN_TWIN_RECEIPTS } from "./windows";

const SAME_MOMENT_DAYS = 1;
const UNSHIPPED_DAYS = 3;

function amountsAgree(shop: Receipt, service: Receipt): boolean {
  if (shop.minor === null || service.minor === null) return false;
  if (shop.currency === service.currency) return shop.minor === service.minor;
  const money = (receipt: Receipt) => ({ minor: receipt.minor ?? 0, currency: receipt.currency });
  return (
    Math.abs(shop.day - service.day) <= SAME_MOMENT_DAYS && couldConvert(money(shop), money(service)) === true
  );
}

/** The service often prints a legal name, so the two may be tied by something other than the merchant. */
function sellersAgree(shop: Receipt, service: Receipt): boolean {
  if (compareMerchants(shop.merchant, service.merchant) !== "different") return true;
  if (shop.orderId !== null && shop.orderId === service.orderId) return true;
  if (mentions(service, shop.merchant.name)) return true;
  const isAnotherBrand = service.merchant.brand !== null;
  const isSameMoment =
    Math.abs(shop.day - service.day) <= SAME_MOMENT_DAYS && shop.currency === service.currency;
  const sharesItem = shop.items.some(({ name }) => service.items.some((item) => item.name === name));
  const isTied = sharesItem || service.merchant.isUnnamed || mentions(shop, service.processor ?? "");
  return isSameMoment && !isAnotherBrand && isTied;
}

function areTwins(shop: Receipt, service: Receipt): boolean {
  if (shop.processor !== null || shop.isRefund !== service.isRefund || shop.payLater) return false;
  if (!shop.isShipped && Math.abs(shop.day - service.day) > UNSHIPPED_DAYS) return false;
  return amountsAgree(shop, service) && sellersAgree(shop, service);
}

function join(shop: Receipt, service: Receipt): Receipt {
  const [richer, twin] = service.items.length > shop.items.length ? [service, shop] : [shop, service];
  return {
    ...richer,
    twin,
    merchant: shop.merchant,
    processor: service.processor,
    isShipped: shop.isShipped || service.isShipped,
    // The service states what was paid, in the currency it was paid in, whatever became of the order.
    minor: service.minor,
    currency: service.currency,
    status: shop.status === "active" ? "active" : service.status,
  };
}

/** Makes one receipt of a shop's own and its payment service's. `receipts` are sorted by day. */
export function joinTwins(receipts: Receipt[]): Receipt[] {
  const edges = receipts
    .filter(({ processor }) => processor !== null)
    .flatMap((service) =>
      between(receipts, service.day - BETWEEN_TWIN_RECEIPTS, service.day + UNSHIPPED_DAYS)
        .filter((shop) => areTwins(shop, service))
        .map((shop) => ({ left: shop, right: service, score: -Math.abs(shop.day - service.day) })),
    );
  const twins = assign(edges);
  const joined = new Set(twins.flatMap(({ left, right }) => [left, right]));
  return [
    ...receipts.filter((receipt) => !joined.has(receipt)),
    ...twins.map(({ left, right }) => join(left, right)),
  ];
}
