import { sumOf } from "@/lib/base/collections";
import { decimalsOf } from "@/lib/base/money";
import type { BuyControl, BuyStep } from "../reader/buy-controls";
import { describeCart, type Reading } from "../reader/read-purchase";

export interface Line {
  /** Null for a sum that the page does not itemise. */
  name: string | null;
  /** The price of one. */
  price: number;
  quantity: number;
  url: string | null;
  /** The shopper has had their say on it. It counts toward the cart, and is not asked about again. */
  isPassed: boolean;
}

export interface Purchase {
  /** "add" and "buy" have one line, the product. "checkout" and "order" have a cart's. */
  step: Exclude<BuyStep, "commit" | "bid">;
  /** The button's words, if it books or subscribes. */
  commitment: string | null;
  product: string;
  cost: number;
  currency: string | null;
  lines: Line[];
}

/** The API's limit, less one line for the rest. */
const MAX_NAMED_LINES = 199;
const TAX_FACTOR = 1.15;
const DISCOUNT_FACTOR = 0.75;
/** In minor units: $15, or ¥1,500. */
const DELIVERY = 1500;
/** A total this far above its lines has more in it than tax and delivery. */
const HIDDEN_LINES_FACTOR = 1.4;
const UNNAMED_LINE = "Other items and charges";

const rounded = (amount: number) => Math.round(amount * 1000) / 1000;
const deliveryIn = (currency: string | null) => DELIVERY / 10 ** decimalsOf(currency ?? "USD");

export const costOf = (lines: Line[]): number =>
  rounded(sumOf(lines.map(({ price, quantity }) => price * quantity)));

export const isCart = ({ step }: Purchase): boolean => step === "checkout" || step === "order";

export const showsOnlyTotal = ({ lines }: Purchase): boolean => lines.every(({ name }) => name === null);

export const isNoDearer = (price: number, passed: number): boolean => price <= passed * TAX_FACTOR;

export const isNear = (price: number, passed: number): boolean =>
  price >= passed * DISCOUNT_FACTOR && isNoDearer(price, passed);

/** Whether a discount, or tax and delivery, can have made this total of that cost. */
export const explainsTotal = (cost: number, total: number, currency: string | null): boolean =>
  total >= cost * DISCOUNT_FACTOR && total <= cost * TAX_FACTOR + deliveryIn(currency);

const unnamed = (price: number): Line => ({ name: null, price, quantity: 1, url: null, isPassed: false });

/** Null when the page names no price. */
export function toPurchase(reading: Reading, { step, label }: Omit<BuyControl, "element">): Purchase | null {
  const { product, currency, items, quantity, url } = reading;
  const price = Number(reading.price);
  if (!product || !price) return null;
  const seen = { product, currency, commitment: step === "commit" ? label : null };
  // A bid may yet be lost, so it has bought no more than a cart has.
  const isStillOpen = step === "add" || step === "bid" || step === "checkout";
  if (!items) {
    const lines = [{ name: product, price, quantity, url, isPassed: false }];
    return { ...seen, step: isStillOpen ? "add" : "buy", cost: costOf(lines), lines };
  }

  const named = items
    .slice(0, MAX_NAMED_LINES)
    .map((item) => ({ ...item, price: Number(item.price), isPassed: false }));
  const isWhole = named.length > 0 && price <= costOf(named) * HIDDEN_LINES_FACTOR + deliveryIn(currency);
  const lines = isWhole ? named : [...named, unnamed(rounded(price - costOf(named)))];
  return { ...seen, step: isStillOpen ? "checkout" : "order", cost: price, lines };
}

export function withLines(purchase: Purchase, lines: Line[]): Purchase {
  const names = lines.flatMap(({ name }) => name ?? []);
  return { ...purchase, lines, product: describeCart(names) || purchase.product };
}

/** The lines as the API takes them, in the same order. A bare total has none. */
export const itemsOf = (purchase: Purchase) =>
  showsOnlyTotal(purchase)
    ? []
    : purchase.lines.map((line) => ({ ...line, name: line.name ?? UNNAMED_LINE }));

export interface OpenPart extends Pick<Purchase, "product" | "cost" | "currency"> {
  /** What the other lines cost. A limit counts them too. */
  passedCost: number;
}

/** What a pause is about: the lines that are not passed, dearest first, since only a few are named. */
export function openPartOf(purchase: Purchase): OpenPart {
  const open = itemsOf(purchase)
    .filter(({ isPassed }) => !isPassed)
    .sort((a, b) => costOf([b]) - costOf([a]));
  const isWhole = purchase.lines.every(({ isPassed }) => !isPassed);
  const names = open.map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ${name}` : name));
  return {
    product: describeCart(names) || purchase.product,
    cost: isWhole ? purchase.cost : costOf(open),
    currency: purchase.currency,
    passedCost: costOf(purchase.lines.filter(({ isPassed }) => isPassed)),
  };
}
