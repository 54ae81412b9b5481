import { dayIn } from "@/lib/base/dates";
import { decimalsOf, type Money } from "@/lib/base/money";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { productOfSite } from "@/lib/catalog/products/sites";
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

const hourFormatters = new Map<string, Intl.DateTimeFormat>();

function hourIn(timeZone: string, now: Date): number {
  const formatter =
    hourFormatters.get(timeZone) ??
    new Intl.DateTimeFormat("en-GB", { timeZone, hour: "numeric", hourCycle: "h23" });
  hourFormatters.set(timeZone, formatter);
  return Number(formatter.format(now));
}

const SELL_NOTHING_ELSE = ["gambling", "dining"];

/** On a betting site everything is a bet. At most shops the site speaks only when the title does not. */
function productOf(name: string, host: string) {
  const ofSite = productOfSite(host);
  return ofSite && SELL_NOTHING_ELSE.includes(ofSite.family) ? ofSite : (classifyProduct(name) ?? ofSite);
}

function linesOf(request: AnalyzeRequest, total: Money, host: string): Line[] {
  const items = request.items ?? [];
  if (items.length <= 1) {
    const name = items[0]?.name || request.product;
    return [{ name, product: productOf(name, host), amount: total, isEstimate: false }];
  }
  const prices = items.map(({ price, quantity }) =>
    price == null ? null : toMoney(price * (quantity ?? 1), total.currency).minor,
  );
  const unpriced = prices.filter((price) => price === null).length;
  const rest = prices.reduce<number>((left, price) => left - (price ?? 0), total.minor);
  return items.map(({ name }, index) => ({
    name,
    product: productOf(name, host),
    amount: {
      ...total,
      minor: Math.min(total.minor, prices[index] ?? Math.max(0, Math.round(rest / unpriced))),
    },
    isEstimate: prices[index] === null,
  }));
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
