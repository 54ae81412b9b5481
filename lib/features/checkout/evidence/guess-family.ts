import { processWide } from "@/lib/base/process-wide";
import type { Product } from "@/lib/catalog/products/classify";
import { FAMILIES, wholeOf } from "@/lib/catalog/products/terms";
import { log } from "@/lib/platform/log";
import { bundledEmbedder } from "@/lib/platform/recall/bundled";
import type { Query } from "@/lib/platform/recall/search";
import { OWNER_ID } from "@/lib/platform/users";
import type { Purchase } from "./facts";

/** Below this cosine, the bundled embedder's closest family is wrong about as often as right. */
const SURE_ENOUGH = 0.5;
const KINDS_IN_A_DESCRIPTION = 10;

/** A guess must never accuse, nor be made of titles that name no product, such as "Your order". */
const GUESSABLE = FAMILIES.filter(
  ({ name }) => !["gambling", "tobacco", "subscriptions", "gifts"].includes(name),
);

const cache = processWide<{ vectors?: Promise<number[][]> }>("family-vectors", () => ({}));

function embedFamilies(): Promise<number[][]> {
  const descriptions = GUESSABLE.map(({ name, durable, essential, other }) => {
    const kinds = Object.keys({ ...durable, ...essential, ...other }).slice(0, KINDS_IN_A_DESCRIPTION);
    return `${name}: ${kinds.join(", ")}`;
  });
  return bundledEmbedder.embed(descriptions, { userId: OWNER_ID, urgent: true });
}

/** Made once, at the start, so that no checkout waits for it. */
export function familyVectors(): Promise<number[][]> {
  cache.vectors ??= embedFamilies().catch((err: unknown) => {
    log.warn({ err }, "the product families could not be embedded");
    cache.vectors = undefined;
    return [];
  });
  return cache.vectors;
}

function closestFamily(query: number[], vectors: number[][]): Product | null {
  const cosines = vectors.map((vector) => vector.reduce((sum, value, i) => sum + value * (query[i] ?? 0), 0));
  const best = Math.max(...cosines);
  const family = GUESSABLE[cosines.indexOf(best)];
  return family && best >= SURE_ENOUGH ? wholeOf(family) : null;
}

/**
 * When no word of the title is known, the embedding that retrieval already made may still tell its family.
 * That is enough to mention a limit or a rule, but never to pause.
 */
export async function withGuessedFamily(purchase: Purchase, query: Query): Promise<Purchase> {
  const [line, ...others] = purchase.lines;
  if (!line || line.product || others.length > 0 || query.embedder !== bundledEmbedder.name) return purchase;
  return {
    ...purchase,
    lines: [{ ...line, product: closestFamily(query.vector, await familyVectors()), isGuess: true }],
  };
}
