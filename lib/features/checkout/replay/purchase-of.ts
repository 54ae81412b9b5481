import { type Money, toMinor } from "@/lib/base/money";
import { squash } from "@/lib/base/text";
import type { Category } from "@/lib/catalog/categories";
import { classifyProduct, type Product } from "@/lib/catalog/products/classify";
import { NECESSARY_CATEGORIES } from "@/lib/catalog/rules/limit-scope";
import type { Expense } from "@/lib/features/memories";
import type { Line, Purchase } from "../evidence/facts";
import { amountsOf } from "../evidence/purchase";

/** A charge of these is a need, though nothing says what was in it. */
const NEEDS: Category[] = [...NECESSARY_CATEGORIES, "cash"];
const SAYS_NOTHING: Category[] = ["shopping", "other"];
/** The chicken on a restaurant's bill is not groceries. */
const SERVED: Category[] = ["dining", "coffee"];

function productOf(name: string, { category, isCategoryChosen, items }: Expense): Product | null {
  const product = classifyProduct(name);
  const isItem = items.length > 0 && !isCategoryChosen && !SERVED.includes(category);
  if (product && isItem) return product;
  if (SAYS_NOTHING.includes(category)) return null;
  const essential = NEEDS.includes(category);
  // A shop's name tells at most the family: "Alder Audio" did not sell a second pair of headphones.
  const family = product?.category === category ? product.family : category;
  const kind = product?.category === category && !product.durable ? product.kind : family;
  return {
    kind: category === "groceries" ? "grocery order" : kind,
    family,
    category,
    durable: false,
    essential,
  };
}

function linesOf(expense: Expense): Line[] {
  const { amount: total, items, description } = expense;
  const line = (name: string, amount: Money, isEstimate = false) => ({
    name,
    product: productOf(name, expense),
    amount,
    isEstimate,
  });
  if (items.length <= 1) return [line(items[0]?.name ?? description, total)];
  const prices = items.map(({ price, quantity }) =>
    price === null ? null : Math.max(0, Math.round(toMinor(price, total.currency) * quantity)),
  );
  return amountsOf(prices, total).map((amount, index) =>
    line(items[index]?.name ?? "", amount, prices[index] === null),
  );
}

/** A memory as it would have stood at the till. Its hour is not known. */
export function purchaseOf(expense: Expense): Purchase {
  const { description: title, amount: total, merchant: shop, date: day } = expense;
  return { title, total, host: `${squash(shop)}.com`, shop, day, hour: null, lines: linesOf(expense) };
}
