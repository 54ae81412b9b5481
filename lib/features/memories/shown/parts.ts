import { z } from "zod";
import { groupBy, sumOf } from "@/lib/base/collections";
import { toMinor } from "@/lib/base/money";
import { shareOut } from "@/lib/base/shares";
import { squash } from "@/lib/base/text";
import type { PurchaseItem } from "@/lib/catalog/item";
import { merchantFromName } from "@/lib/catalog/merchants";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { type CategoryKey, categoryKeySchema } from "@/lib/catalog/user-categories";

export const partsSchema = z.array(
  z.object({
    /** The item's key and name. Null for a part that the user split off. */
    key: z.string().nullable(),
    name: z.string().nullable(),
    category: categoryKeySchema,
    minor: z.int(),
  }),
);

export type Part = z.infer<typeof partsSchema>[number];

export interface Bought {
  items: (Pick<PurchaseItem, "name" | "price" | "quantity"> & { key: string })[];
  /** What was paid for them, in the currency of their prices. */
  minor: number;
  currency: string;
}

export interface Divisible {
  minor: number;
  merchant: string;
  category: CategoryKey;
}

const FOOD: CategoryKey[] = ["groceries", "dining", "coffee", "alcohol"];
/** The breakfast on a hotel's bill is travel, and a pet shop's blanket is for the pet. */
const OF_ONE_KIND: (CategoryKey | null)[] = [
  "dining",
  "coffee",
  "travel",
  "transport",
  "pets",
  "subscriptions",
  "bills",
  "education",
  "entertainment",
];
/** A shop refunds an item's tax, but seldom its share of the shipping. */
const REFUND_SLACK = 0.12;

/** Items with no price share what the priced ones leave. A discount line weighs nothing, and so is spread. */
function weightsOf({ items, minor, currency }: Bought): number[] {
  const prices = items.map(({ price, quantity }) =>
    price === null ? null : Math.max(0, Math.round(toMinor(price, currency) * quantity)),
  );
  const unpriced = prices.filter((price) => price === null).length;
  const left = Math.abs(minor) - sumOf(prices.map((price) => price ?? 0));
  return prices.map((price) => price ?? Math.floor(Math.max(0, left) / unpriced));
}

/** The amount by item, with tax, shipping and discounts shared out. Every part is in the memory's category. */
export function itemParts({ minor, category }: Divisible, bought: Bought): Part[] {
  const shares = shareOut(minor, weightsOf(bought));
  return bought.items.map(({ key, name }, index) => ({ key, name, category, minor: shares[index] ?? 0 }));
}

/** Gives each item the category of what it is. An order of one kind keeps the memory's, which may know better. */
export function withOwnCategories(parts: Part[], { merchant, category }: Divisible): Part[] {
  if (parts.length < 2) return parts;
  const trade = merchantFromName(merchant).category;
  if (OF_ONE_KIND.includes(trade)) return parts;
  const isServed = category === "dining" || category === "coffee";
  const divided = parts.map((part) => {
    const own = classifyProduct(part.name ?? "")?.category ?? trade ?? category;
    return { ...part, category: isServed && FOOD.includes(own) ? category : own };
  });
  return sharesOf(divided).size > 1 ? divided : parts;
}

export function splitParts(minor: number, weights: [CategoryKey, number][]): Part[] {
  const shares = shareOut(
    minor,
    weights.map(([, weight]) => weight),
  );
  return weights.map(([category], index) => ({ key: null, name: null, category, minor: shares[index] ?? 0 }));
}

/** The sum in each category, largest first. */
export function sharesOf(parts: Pick<Part, "category" | "minor">[]): Map<CategoryKey, number> {
  const shares = [...groupBy(parts, ({ category }) => category)]
    .map(([category, own]) => [category, sumOf(own.map(({ minor }) => minor))] as const)
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  return new Map(shares.filter(([, minor], index) => index === 0 || minor !== 0));
}

/** Shops cut a long name short in one mail and not in the next, so the name that agrees furthest is taken. */
function partNamed(parts: Part[], name: string | null): Part | undefined {
  const wanted = squash(name ?? "");
  const agreement = (part: Part) => {
    const own = squash(part.name ?? "");
    if (own === "" || wanted === "") return 0;
    if (own === wanted) return own.length + 1;
    return own.startsWith(wanted) || wanted.startsWith(own) ? Math.min(own.length, wanted.length) : 0;
  };
  return parts.filter((part) => agreement(part) > 0).sort((a, b) => agreement(b) - agreement(a))[0];
}

/**
 * A refund's parts, each in the category that the purchase gave that item. Where it names no item that the
 * purchase had, it is for the one that cost about this much, or else for all of them in proportion.
 */
export function refundedParts(minor: number, own: Part[], bought: Part[]): Part[] {
  const sources = own.map((part) => partNamed(bought, part.name));
  if (sources.some(Boolean))
    return own.map((part, index) => ({ ...part, category: sources[index]?.category ?? part.category }));
  const shares = [...sharesOf(bought)];
  if (shares.length < 2) return own;
  const isWhole = sumOf(bought.map((part) => part.minor)) === -minor;
  const near = bought.filter((part) => !isWhole && Math.abs(part.minor + minor) <= part.minor * REFUND_SLACK);
  const [only, rival] = sharesOf(near).keys();
  return splitParts(minor, only && !rival ? [[only, 1]] : shares);
}
