import { classifyProduct } from "@/lib/catalog/products/classify";
import type { Thing } from "@/lib/catalog/rules/types";
import type { Expense } from "@/lib/features/memories";

export interface Part {
  thing: Thing;
  minor: number;
}

/** What the money bought, as limits see it. A part's category is believed over its name. */
export function partsOf({ parts, description, merchant }: Expense): Part[] {
  return parts.map(({ name, category, minor }) => {
    const product = classifyProduct(name ?? description);
    const known = product?.category === category ? product : { category, kind: null };
    return { thing: { ...known, name: name ?? description, merchant }, minor };
  });
}
