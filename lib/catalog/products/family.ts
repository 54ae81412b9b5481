import type { Category } from "@/lib/catalog/categories";

/**
 * Kinds by name, each with a comma-separated list of its other names and model names.
 * `~word` is weak, and counts only when nothing surer is there. `!word` decides wherever it stands.
 */
type Kinds = Record<string, string>;

/** Kinds that people speak of together, as in "no more audio gear". */
export interface Family {
  name: string;
  category: Category;
  /** Other names for the whole family. */
  words?: string;
  /** Makers that say which family a product is of, but not which kind. */
  brands?: string;
  /** Things that last, of which one is usually enough. */
  durable?: Kinds;
  /** Things that a household needs, and buys again. */
  essential?: Kinds;
  /** Named after what they go with: an "iPhone 15 128GB case" is a case. */
  accessories?: Kinds;
  /** Treats, services and things that people own many of. */
  other?: Kinds;
}

export interface Product {
  /** Such as "headphones". The family's name, when no more than that is known. */
  kind: string;
  /** Such as "audio gear". */
  family: string;
  category: Category;
  durable: boolean;
  essential: boolean;
}
