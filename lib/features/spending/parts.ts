import { toMinor } from "@/lib/base/money";
import { shareOut } from "@/lib/base/shares";
import type { Category } from "@/lib/catalog/categories";
import { classifyProduct } from "@/lib/catalog/products/classify";
import type { Thing } from "@/lib/catalog/rules/types";
import type { Expense } from "@/lib/features/memories";

export interface Part {
  thing: Thing;
  minor: number;
}

const FOOD: Category[] = ["groceries", "dining", "coffee", "alcohol"];

/** Items with no price share what the priced ones leave. A discount line weighs nothing, and so is spread. */
function weightsOf({ items, amount }: Expense): number[] {
  const prices = items.map(({ price, quantity }) =>
    price === null ? null : Math.max(0, Math.round(toMinor(price, amount.currency) * quantity)),
  );
  const unpriced = prices.filter((price) => price === null).length;
  const left = Math.abs(amount.minor) - prices.reduce((sum: number, price) => sum + (price ?? 0), 0);
  return prices.map((price) => price ?? Math.floor(Math.max(0, left) / unpriced));
}

function thingOf(name: string, expense: Expense): Thing {
  const product = classifyProduct(name);
  // The chicken on a restaurant's bill is not groceries.
  const isServed =
    product && ["dining", "coffee"].includes(expense.category) && FOOD.includes(product.category);
  const isOverruled = (expense.isCategoryChosen || isServed) && product?.category !== expense.category;
  const known = product && !isOverruled ? product : { category: expense.category, kind: null };
  return { ...known, name, merchant: expense.merchant };
}

/** What the money bought. Tax, shipping and discounts are shared out, so the parts add up to the amount. */
export function partsOf(expense: Expense): Part[] {
  if (expense.items.length === 0) {
    // A description is prose, so the memory's own category is believed over its words.
    return [
      {
        thing: thingOf(expense.description, { ...expense, isCategoryChosen: true }),
        minor: expense.amount.minor,
      },
    ];
  }
  const shares = shareOut(expense.amount.minor, weightsOf(expense));
  return expense.items.map(({ name }, index) => ({
    thing: thingOf(name, expense),
    minor: shares[index] ?? 0,
  }));
}
