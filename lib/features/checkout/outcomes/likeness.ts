import type { Money } from "@/lib/base/money";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { EDITIONS } from "@/lib/catalog/products/editions";
import { stemsOf } from "@/lib/catalog/products/words";

/** How far the lower of two prices may fall short of the higher: by tax or a discount, a sale, or a clearance. */
const PRICE_RATIO = { near: 0.85, sale: 0.6, clearance: 0.4 };

const CUT_SHORT = /(?:…|\.\.\.)$/;
/** "1000xm5" and "ch720n", but not "256gb". */
const MODEL_CODE = /^(?!\d+[a-z]+$)(?=.*\d)(?=.*[a-z]).{4,}$/;

/** A product as a page or a receipt names it, read once for many comparisons. */
export interface Label {
  words: string[];
  joined: string;
  isCutShort: boolean;
  /** Null unless more than its family is known. */
  kind: string | null;
  /** Of one. */
  price: Money | null;
}

export function labelOf(name: string, price: Money | null): Label {
  const words = stemsOf(name);
  const isCutShort = CUT_SHORT.test(name);
  const product = isCutShort ? null : classifyProduct(name);
  const kind = product && product.kind !== product.family ? product.kind : null;
  return { words, joined: words.join(""), isCutShort, kind, price };
}

/** 1 for equal prices, toward 0 as they part. Null when they cannot be compared. */
function priceRatio(a: Money | null, b: Money | null): number | null {
  if (!a || !b || a.currency !== b.currency) return null;
  return a.minor === b.minor ? 1 : Math.min(a.minor, b.minor) / Math.max(a.minor, b.minor);
}

/** Shops write a model code with or without its hyphen, and cut a title in the middle of a word. */
function wordsMissing(label: Label, from: Label): string[] {
  return label.words.filter((word, index) => {
    if (from.words.includes(word) || (MODEL_CODE.test(word) && from.joined.includes(word))) return false;
    const next = label.words[index + 1] ?? "";
    if (MODEL_CODE.test(next) && from.joined.includes(word + next)) return false;
    const isStump = label.isCutShort && index === label.words.length - 1;
    return !(isStump && from.words.some((other) => other.startsWith(word)));
  });
}

function addsVariant(label: Label, missing: string[], to: Label): boolean {
  if (to.isCutShort) return false;
  return label.words.some(
    (word, index) =>
      EDITIONS.has(word) && missing.includes(word) && to.words.includes(label.words[index - 1] ?? ""),
  );
}

/** A number, or the letters before a code: the "WF" of "WF-1000XM5". */
const marksModel = ({ words }: Label, missing: string[]) =>
  words.some(
    (word, index) =>
      missing.includes(word) &&
      (/\d/.test(word) || (word.length <= 3 && MODEL_CODE.test(words[index + 1] ?? ""))),
  );

/** Whether two labels are of one product. Only "same" may be acted on; "maybe" is worth a question. */
export function likenessOf(a: Label, b: Label): "same" | "maybe" | "other" {
  const ratio = priceRatio(a.price, b.price);
  if ((ratio ?? 1) < PRICE_RATIO.clearance || (a.kind && b.kind && a.kind !== b.kind)) return "other";

  const [short, long] = a.words.length <= b.words.length ? [a, b] : [b, a];
  const [onlyShort, onlyLong] = [wordsMissing(short, long), wordsMissing(long, short)];
  const shared = short.words.filter((word) => !onlyShort.includes(word));
  const isOtherModel =
    (marksModel(short, onlyShort) && marksModel(long, onlyLong)) ||
    addsVariant(short, onlyShort, long) ||
    addsVariant(long, onlyLong, short);
  if (isOtherModel && (shared.length > 0 || (a.kind && b.kind))) return "other";

  const isEqual = shared.length > 0 && onlyShort.length + onlyLong.length === 0;
  if (isEqual || (shared.length > 1 && shared.some((word) => MODEL_CODE.test(word)))) return "same";
  // A plain name, such as "Sony headphones", fits many products, so the price has to fit as well.
  const leastRatio = shared.length > 1 ? PRICE_RATIO.sale : 1;
  if (shared.length > 0 && onlyShort.length === 0 && (ratio ?? PRICE_RATIO.sale) >= leastRatio) return "same";
  return (ratio ?? 0) >= PRICE_RATIO.near ? "maybe" : "other";
}

/** For choosing among several that are "same": 0 for equal words at an equal price. */
export const distanceOf = (a: Label, b: Label): number =>
  wordsMissing(a, b).length + wordsMissing(b, a).length + 1 - (priceRatio(a.price, b.price) ?? 1);
