import type { Product } from "./family";
import { headProductOf } from "./head-noun";
import { familyNamed, findTerms, productOfTerm } from "./terms";
import { stemsOf } from "./words";

export type { Product };

const MAX_TITLE_LENGTH = 500;

const FOR_PETS = /\b(?:dogs?|cats?|pupp(?:y|ies)|kittens?|pets?|canine|feline)\b/i;
const NOT_FOR_PETS =
  /\b(?:(?:hot|corn) dogs?|cat[ -]?(?:eye|\d)|pet[ -](?:hair|friendly|safe|stain|odou?r|dander|owner))/i;
const SOLD_FOR_PETS_TOO = new Map([
  ["groceries", "pet food"],
  ["snacks", "pet food"],
  ["toys", "pet toy"],
  ["healthcare", "pet medicine"],
  ["supplements", "pet medicine"],
  ["toiletries", "pet supplies"],
  ["bedding", "pet supplies"],
  ["tableware", "pet supplies"],
]);

/** The only words that stand before a console's name when the console itself is for sale. */
const BEFORE_A_CONSOLE =
  /^(?:sony|microsoft|nintendo|valve|asus|new|newest|latest|used|refurbished|renewed|a|the|buy|\d+)$/;

const EDITION = /\b(?:\d\d?(?:nd|rd|th)|second|third|fourth|fifth|revised) edition\b|\bisbn\b|\bbook \d\)/i;
const BYLINE_OR_SUBTITLE =
  /\sby [A-Z][A-Za-z.]+ (?:[A-Z]\. )?[A-Z][a-z]|:\s(?:An?|The|How|Why|What|[A-Z][a-z]+ing the)\s/;
const READS_LIKE_PROSE = /\s(?:the|of|in|to)\s/;
const FOCAL_LENGTH_AND_APERTURE = /\dmm f\/?\d/i;
const SOLD_BY_GENDER = /\b(?:wo)?men['’]?s\b/i;
const BLANK_PAGES =
  /\b(?:dotted|dot grid|(?:college|wide)[- ]ruled|(?:lined|blank) (?:pages|journal|notebook)|A[56]|moleskine)\b/i;
const TOY_VERSION = /^toy\b|\bpretend play\b/i;

/** A book may be called anything, so its title is known by its shape: an edition, an author, a subtitle. */
function isBookTitle(title: string, head: Product | undefined): boolean {
  if (EDITION.test(title)) return head?.family !== "games" && head?.kind !== "textbook";
  if (!BYLINE_OR_SUBTITLE.test(title)) return false;
  return (
    !head || (!head.durable && head.family !== "games" && READS_LIKE_PROSE.test(title) && !/\d/.test(title))
  );
}

function termByShape(title: string, head: Product | undefined): string | null {
  if (head?.kind === "book" && BLANK_PAGES.test(title)) return "notebook";
  if (isBookTitle(title, head)) return "book";
  if (FOCAL_LENGTH_AND_APERTURE.test(title) && (!head || head.kind === head.family)) return "camera lens";
  if (!head && SOLD_BY_GENDER.test(title)) return "apparel";
  return TOY_VERSION.test(title) ? "toy" : null;
}

/** "Elden Ring - PS5" is a game, though the only word that we know is a console. */
function isGameTitle(words: string[]): boolean {
  const platform = findTerms(words).find((match) => match.product.kind === "game console");
  if (!platform || words.includes("console")) return false;
  return words.slice(0, platform.start).some((word) => !BEFORE_A_CONSOLE.test(word));
}

function inContext(product: Product, title: string): Product | null {
  if (product.kind === "game console" && isGameTitle(stemsOf(title))) return productOfTerm("video game");
  const petKind = SOLD_FOR_PETS_TOO.get(product.family);
  return petKind && FOR_PETS.test(title) && !NOT_FOR_PETS.test(title) ? productOfTerm(petKind) : product;
}

/** What a shop title or a receipt line is selling. Null when none of its words is known. */
export function classifyProduct(text: string): Product | null {
  const title = text.slice(0, MAX_TITLE_LENGTH);
  const head = headProductOf(title);
  const term = termByShape(title, head);
  if (term) return productOfTerm(term);
  return head ? inContext(head, title) : null;
}

/** Every kind and family that a sentence names. In "no more shoes", unlike a title, all shoes are meant. */
export function mentionedProducts(sentence: string): Product[] {
  const products = sentence.split(/[,;.:]/).flatMap((clause) => {
    const words = stemsOf(clause);
    return findTerms(words)
      .filter((match) => match.strength !== "brand")
      .map((match) => familyNamed(words.slice(match.start, match.end)) ?? match.product);
  });
  return [...new Set(products)];
}
