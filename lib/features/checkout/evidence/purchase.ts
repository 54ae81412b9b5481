import { dayIn, hourIn } from "@/lib/base/dates";
import { decimalsOf, type Money } from "@/lib/base/money";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { isShopOf, productOfSite } from "@/lib/catalog/products/sites";
import type { Understanding } from "@/lib/catalog/rules/types";
import type { AnalyzeRequest } from "../contract";
import type { Line, Purchase } from "./facts";

interface Shopper {
  currency: string;
  timeZone: string;
}

const toMoney = (amount: number, currency: string): Money => ({
  minor: Math.round(amount * 10 ** decimalsOf(currency)),
  currency,
});

/** Clients send a host, a whole address or just a shop's name. */
export function hostOf(website: string): string {
  const address = website.includes("://") ? website : `https://${website}`;
  return URL.canParse(address) ? new URL(address).hostname.replace(/^www\./, "") : website;
}

const SELL_NOTHING_ELSE = ["gambling", "dining"];

/** On a betting site everything is a bet. At most shops the site speaks only when the title does not. */
function productOf(name: string, host: string) {
  const ofSite = productOfSite(host);
  return ofSite && SELL_NOTHING_ELSE.includes(ofSite.family) ? ofSite : (classifyProduct(name) ?? ofSite);
}

/** What each line of a cart costs. Those with no price share what the others leave of the total. */
function amountsOf(prices: (number | null)[], total: Money): Money[] {
  const unpriced = prices.filter((price) => price === null).length;
  const rest = prices.reduce<number>((left, price) => left - (price ?? 0), total.minor);
  return prices.map((price) => ({
    ...total,
    minor: Math.min(total.minor, price ?? Math.max(0, Math.floor(rest / unpriced))),
  }));
}

function linesOf({ items, product }: AnalyzeRequest, total: Money, host: string): Line[] {
  const given = items?.length ? items : [{ name: product, price: null, quantity: null, isPassed: false }];
  const prices = given.map(({ price, quantity }) =>
    price == null ? null : toMoney(price * (quantity ?? 1), total.currency).minor,
  );
  const isCart = given.length > 1;
  const amounts = isCart ? amountsOf(prices, total) : [];
  return given.map((item, index) => {
    const name = item.name || (isCart ? "" : product);
    const isEstimate = isCart && prices[index] === null;
    return {
      name,
      product: productOf(name, host),
      amount: amounts[index] ?? total,
      isEstimate,
      isPassed: item.isPassed ?? false,
    };
  });
}

export function readPurchase(request: AnalyzeRequest, shopper: Shopper, now = new Date()): Purchase {
  const total = toMoney(request.cost, request.currency ?? shopper.currency);
  const host = hostOf(request.website);
  return {
    title: request.product,
    total,
    host,
    day: dayIn(shopper.timeZone, now),
    hour: request.hour ?? hourIn(shopper.timeZone, now),
    lines: linesOf(request, total, host),
  };
}

export function inOwnCategory(purchase: Purchase, { filedShops }: Understanding): Purchase {
  const ownCategory = filedShops?.find(({ shop }) => isShopOf(shop, purchase.host))?.category;
  return { ...purchase, lines: purchase.lines.map((line) => ({ ...line, ownCategory })) };
}
