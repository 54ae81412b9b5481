import type { Product } from "./family";
import { familyNamed, findTerms, type Match } from "./terms";
import { stemsOf } from "./words";

/** A title names the thing first. Features, uses and extras follow one of these. */
const CLAUSE_BREAK =
  /([,;|()[\]–—•]|:\s|\s[-+/]\s|\sw\/|\s(?:for|with|without|from|by|featuring|includes?|including|compatible with|fits)(?=\s))/i;
const COMES_WITH = /^\s(?:with|w\/|featuring|includ)/i;
const GOES_WITH = /for|compatible|fits/i;

/** "16gb", "65w", "4k": once a title turns to specifications, the nouns that follow are parts. */
const SPECIFICATION = /^\d+(?:gb|tb|mp|hz|ghz|mah|w|k|p|mm|g)$|^(?:gb|tb|intel|ryzen)$/;

/** A noun this many words after the last one is a search keyword, not the head. */
const KEYWORD_GAP = 4;

/** After the name of a lasting thing, these make it a part for one: "air fryer liners". */
const PART_WORDS = new Set(
  stemsOf(
    "liner refill replacement accessory attachment part protector skin decal grip mat pad bracket lid gasket knob filter",
  ),
);

interface Clause {
  words: string[];
  matches: Match[];
  /** It says what the thing is for, not what it is. */
  isPurpose: boolean;
  /** It names something that comes in the box. */
  isExtra: boolean;
}

/** Foods lend their names to colours and scents: "sofa, cream", "candle vanilla". */
export const isEdible = ({ category }: Product): boolean =>
  ["groceries", "coffee", "alcohol", "dining"].includes(category);

const accessoryOf = (product: Product): Product => ({
  ...product,
  kind: `${product.kind} accessory`,
  durable: false,
});

function takesOver(head: Match, next: Match, words: string[]): boolean {
  const between = words.slice(head.end, next.start);
  if (between.join() === "and" && head.product.durable) return false;
  if (next.isAccessory || (next.product.durable && head.product.essential && between.length < KEYWORD_GAP))
    return true;
  if (isEdible(next.product) !== isEdible(head.product)) return isEdible(head.product);
  return between.length < KEYWORD_GAP && !between.some((word) => SPECIFICATION.test(word));
}

function headOf({ words, matches, isPurpose }: Clause): Product | undefined {
  let head: Match | undefined;
  for (const match of matches) {
    // A weak word such as "cover" is sure enough after a lasting thing, and belongs with it: "grill cover".
    if (match.strength === "weak" && match.isAccessory && head?.product.durable) {
      return head.product.category === match.product.category ? match.product : accessoryOf(head.product);
    }
    if (match.strength === "noun" && (!head || takesOver(head, match, words))) head = match;
  }
  if (!head?.product.durable) return head?.product;
  const isPart =
    isPurpose || words[0] === "replacement" || words.slice(head.end).some((word) => PART_WORDS.has(word));
  return isPart ? accessoryOf(head.product) : head.product;
}

function clausesOf(title: string): Clause[] {
  // Splitting on a group keeps the breaks, at the odd places.
  const pieces = title.split(CLAUSE_BREAK);
  return pieces.flatMap((piece, index) => {
    if (index % 2 === 1) return [];
    const words = stemsOf(piece);
    const before = pieces[index - 1] ?? "";
    return {
      words,
      matches: findTerms(words),
      isPurpose: GOES_WITH.test(before),
      isExtra: COMES_WITH.test(before),
    };
  });
}

/** With no sure noun, a luxury brand outweighs a word that only may be a staple: "La Mer cream". */
function bestHint(clauses: Clause[]): Product | undefined {
  const brand = clauses.flatMap(({ matches }) => matches).find((match) => match.strength === "brand");
  const weak = clauses
    .map(({ matches }) => matches.findLast((match) => match.strength === "weak"))
    .find(Boolean);
  const isLuxury = brand && ["beauty", "clothing"].includes(brand.product.category);
  return (!weak || (isLuxury && weak.product.essential) ? brand : weak)?.product;
}

/** "Shoes" says less than the "Air Max" before it. */
function narrowed(head: Product, { matches }: Clause): Product {
  if (!familyNamed(stemsOf(head.kind))) return head;
  const kin = matches.find(
    ({ product }) => product.family === head.family && !familyNamed(stemsOf(product.kind)),
  );
  return kin?.product.durable ? kin.product : head;
}

/** The product that a title's head noun names: "coffee table" is a table. */
export function headProductOf(title: string): Product | undefined {
  const all = clausesOf(title);
  // "Lenovo M11 with Pen" is not a pen.
  const main = all.filter(({ isExtra }) => !isExtra);
  const clauses = main.some(({ matches }) => matches.length > 0) ? main : all;
  const decisive = all.flatMap(({ matches }) => matches).find((match) => match.strength === "decisive");
  if (decisive) return decisive.product;

  const heads = clauses.map((clause) => {
    const head = headOf(clause);
    return head && narrowed(head, clause);
  });
  const head = heads.find(Boolean);
  // "Case for iPhone": a leading accessory is the thing sold, however sure the words after it.
  const leading = heads[0] ? undefined : clauses[0]?.matches.findLast((match) => match.isAccessory)?.product;
  return leading && leading.category === head?.category ? leading : (head ?? bestHint(clauses));
}
