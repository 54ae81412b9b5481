import { CATEGORY_LABELS } from "@/lib/catalog/categories";
import { classifyProduct, mentionedProducts, type Product } from "@/lib/catalog/products/classify";
import type { ChunkKind } from "@/lib/platform/db/generated/client";

const MAX_EMBEDDED_LENGTH = 600;
const BROKEN_CHARACTER = /\p{Cs}/gu;

const wordsFor = ({ kind, family, category }: Product) => [
  kind,
  family,
  CATEGORY_LABELS[category].toLowerCase(),
];

/** The text with the names of the products in it, since a small model does not know that a WH-1000XM5 is audio gear. */
export function embeddingText(text: string, kind: ChunkKind | "query"): string {
  const head = text.trim().slice(0, MAX_EMBEDDED_LENGTH).replace(BROKEN_CHARACTER, "");
  const products = kind === "note" ? mentionedProducts(head) : [classifyProduct(head) ?? []].flat();
  // Embedders refuse an empty text.
  return [head || "nothing", ...new Set(products.flatMap(wordsFor))].join(", ");
}
