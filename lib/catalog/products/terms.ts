import { listOf } from "@/lib/base/word-list";
import type { Family, Product } from "./family";
import { ELECTRONICS } from "./vocabulary/electronics";
import { FOOD } from "./vocabulary/food";
import { HOME } from "./vocabulary/home";
import { LEISURE } from "./vocabulary/leisure";
import { NOT_PRODUCTS } from "./vocabulary/not-products";
import { PERSONAL } from "./vocabulary/personal";
import { SERVICES } from "./vocabulary/services";
import { keyOf } from "./words";

export const FAMILIES: Family[] = [...ELECTRONICS, ...HOME, ...FOOD, ...PERSONAL, ...LEISURE, ...SERVICES];

type Strength = "decisive" | "noun" | "weak" | "brand";

interface Term {
  product: Product;
  strength: Strength;
  isAccessory: boolean;
}

/** A term, found at `words[start]` and ending before `words[end]`. */
export interface Match extends Term {
  start: number;
  end: number;
}

const LONGEST_TERM = 5;

function strengthOf(phrase: string): Strength {
  if (phrase.startsWith("!")) return "decisive";
  return phrase.startsWith("~") ? "weak" : "noun";
}

export function wholeOf({ name, category }: Family): Product {
  return { kind: name, family: name, category, durable: false, essential: false };
}

export function* termsOf(family: Family): Generator<[string, Term]> {
  const whole = wholeOf(family);
  for (const phrase of listOf(`${family.name}, ${family.words ?? ""}`)) {
    yield [keyOf(phrase), { product: whole, strength: "weak", isAccessory: false }];
  }
  for (const brand of listOf(family.brands ?? "")) {
    yield [keyOf(brand), { product: whole, strength: "brand", isAccessory: false }];
  }
  for (const nature of ["durable", "essential", "accessories", "other"] as const) {
    for (const [kind, names] of Object.entries(family[nature] ?? {})) {
      const product = { ...whole, kind, durable: nature === "durable", essential: nature === "essential" };
      for (const phrase of listOf(`${kind}, ${names}`)) {
        yield [
          keyOf(phrase),
          { product, strength: strengthOf(phrase), isAccessory: nature === "accessories" },
        ];
      }
    }
  }
}

const TERMS = new Map<string, Term | null>([
  ...FAMILIES.flatMap((family) => [...termsOf(family)]),
  ...listOf(NOT_PRODUCTS).map((phrase) => [keyOf(phrase), null] as const),
]);

function longestEndingAt(words: string[], end: number): { start: number; term: Term | null } {
  for (let start = Math.max(0, end - LONGEST_TERM); start < end; start++) {
    const term = TERMS.get(words.slice(start, end).join(" "));
    if (term !== undefined) return { start, term };
  }
  return { start: end - 1, term: null };
}

/** The terms in `words`, in order. Read from the right, because an English noun phrase ends in its head. */
export function findTerms(words: string[]): Match[] {
  const matches: Match[] = [];
  for (let end = words.length; end > 0; ) {
    const { start, term } = longestEndingAt(words, end);
    if (term) matches.push({ ...term, start, end });
    end = start;
  }
  return matches.reverse();
}

export const productOfTerm = (phrase: string): Product | null => TERMS.get(keyOf(phrase))?.product ?? null;

const FAMILY_BY_NAME = new Map(FAMILIES.map((family) => [keyOf(family.name), wholeOf(family)]));

export const familyNamed = (words: string[]): Product | undefined => FAMILY_BY_NAME.get(words.join(" "));

const ACCESSORY_KINDS = new Set(FAMILIES.flatMap(({ accessories = {} }) => Object.keys(accessories)));

/** Whether it only goes with something else, as a cable or an air fryer's liners do. */
export const isAccessory = ({ kind }: Pick<Product, "kind">): boolean =>
  ACCESSORY_KINDS.has(kind) || kind.endsWith(" accessory");
