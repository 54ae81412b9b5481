import { squash } from "@/lib/base/text";
import { type Category, categorySchema } from "@/lib/catalog/categories";
import { classifyProduct, type Product } from "@/lib/catalog/products/classify";
import { NECESSARY_CATEGORIES } from "@/lib/catalog/rules/limit-scope";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import type { Expense } from "@/lib/features/memories";
import type { Line, Purchase } from "../evidence/facts";

/** A charge of these is a need, though nothing says what was in it. */
const NEEDS: CategoryKey[] = [...NECESSARY_CATEGORIES, "cash"];
const SAYS_NOTHING: Category[] = ["shopping", "other"];
/** The chicken on a restaurant's bill is not groceries. */
const SERVED: Category[] = ["dining", "coffee", "travel"];

function productOf(name: string, part: Expense["parts"][number]): Product | null {
  const product = classifyProduct(name);
  const category = categorySchema.safeParse(part.category).data;
  if (part.name && (product?.category === category || !category || SAYS_NOTHING.includes(category)))
    return product;
  if (!category || SAYS_NOTHING.includes(category)) return null;
  const essential = NEEDS.includes(category);
  // An order of one item has its shop's category, but a blender from an electronics shop is still a blender.
  if (part.name && product && !SERVED.includes(category))
    return product.essential ? product : { ...product, category, essential };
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

function linesOf({ amount: { currency }, parts, description }: Expense): Line[] {
  return parts.map((part) => {
    const name = part.name ?? description;
    return {
      name,
      product: productOf(name, part),
      ownCategory: categorySchema.safeParse(part.category).success ? undefined : part.category,
      amount: { minor: part.minor, currency },
      isEstimate: false,
    };
  });
}

/** A memory as it would have stood at the till. Its hour is not known. */
export function purchaseOf(expense: Expense): Purchase {
  const { description: title, amount: total, merchant: shop, date: day } = expense;
  return { title, total, host: `${squash(shop)}.com`, shop, day, hour: null, lines: linesOf(expense) };
}
