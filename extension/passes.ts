import type { Pass } from "./messages";
import { describeCart, type Reading } from "./reader/read-purchase";
import { containment, similarity } from "./reader/similarity";

export interface Purchase {
  product: string;
  cost: number;
  currency: string | null;
  items: { name: string; price: number; quantity: number }[] | null;
}

/** Tax and delivery may add this much to what was let through, and it is still the same purchase. */
const EXTRAS_FACTOR = 1.35;
/** At a checkout that shows only a total, delivery may be most of a small order. */
const BLIND_EXTRAS_FACTOR = 2;

export function toPurchase({ product, price, currency, items }: Reading): Purchase | null {
  if (!product || !Number(price)) return null;
  const lines = items?.map((item) => ({ ...item, price: Number(item.price) })) ?? null;
  return { product, cost: Number(price), currency, items: lines };
}

const linesOf = ({ product, cost, items }: Purchase) =>
  items?.length ? items : [{ name: product, price: cost, quantity: 1 }];

const sumOf = (lines: { price: number; quantity: number }[]) =>
  Math.round(lines.reduce((sum, line) => sum + line.price * line.quantity * 1000, 0)) / 1000;

/** `wasAsked`: the user saw a pause and bought anyway. */
export function passesFor(purchase: Purchase, wasAsked: boolean): Pass[] {
  const isCart = purchase.items !== null;
  const isUnnamed = purchase.items?.length === 0;
  return linesOf(purchase).map((line) => ({ ...line, isUnnamed, isSettled: wasAsked || isCart }));
}

/** A cart shortens a name or adds the size to it, so an equal price makes up for a looser likeness. */
function covers(pass: Pass, line: { name: string; price: number }): boolean {
  if (line.price > pass.price * EXTRAS_FACTOR) return false;
  return (
    containment(pass.name, line.name) >= (line.price === pass.price ? 0.6 : 1) ||
    similarity(pass.name, line.name) >= 0.85
  );
}

/** The part of a purchase that has not been let through yet, or null when there is nothing to ask about. */
export function stillToAsk(purchase: Purchase, passes: Pass[]): Purchase | null {
  // The same thing is passed again at each step of a checkout, and counts once.
  const distinct = [...new Map(passes.map((pass) => [pass.name, pass])).values()];
  const lines = linesOf(purchase);
  const isPassed = (line: (typeof lines)[number]) => passes.some((pass) => covers(pass, line));
  if (purchase.items === null) return lines.every(isPassed) ? null : purchase;
  if (purchase.items.length === 0)
    return purchase.cost <= sumOf(distinct) * BLIND_EXTRAS_FACTOR ? null : purchase;
  if (purchase.cost <= sumOf(distinct.filter((pass) => pass.isUnnamed)) * EXTRAS_FACTOR) return null;

  // Small things that each passed in silence are weighed together once, at the cart.
  const open = lines.filter((line) => !passes.some((pass) => pass.isSettled && covers(pass, line)));
  if (open.length === 0 || (open.length === 1 && open.every((line) => line.quantity === 1 && isPassed(line))))
    return null;
  if (open.length === lines.length) return purchase;
  return {
    ...purchase,
    product: describeCart(open.map((line) => line.name)),
    cost: sumOf(open),
    items: open,
  };
}
