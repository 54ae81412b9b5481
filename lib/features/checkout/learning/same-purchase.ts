import type { Money } from "@/lib/base/money";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { isShopOf } from "@/lib/catalog/products/sites";
import { stemsOf } from "@/lib/catalog/products/words";
import { sharedWords } from "../evidence/key-words";

const SAME_NAME = 0.75;
const SIMILAR_NAME = 0.4;
/** Tax, shipping or a discount. */
const NEAR_PRICE = 0.85;
/** Waiting for a sale, or buying elsewhere. */
const PLAUSIBLE_PRICE = 0.4;

interface LookedAt {
  product: string;
  website: string;
  amount: Money;
}

export interface Receipt {
  merchant: string;
  total: Money | null;
  items: { name: string; price: Money | null }[];
}

/** The share of the shorter name's words that the other holds too. Receipts cut titles short. */
function nameOverlap(a: string, b: string): number {
  const [wordsA, wordsB] = [new Set(stemsOf(a)), new Set(stemsOf(b))];
  return sharedWords(wordsA, wordsB) / Math.max(2, Math.min(wordsA.size, wordsB.size));
}

/** 1 for equal prices, toward 0 as they part. Null when they cannot be compared. */
function priceRatio(a: Money, b: Money | null): number | null {
  if (!b || a.currency !== b.currency) return null;
  return a.minor === b.minor ? 1 : Math.min(a.minor, b.minor) / Math.max(a.minor, b.minor);
}

function isSameItem(lookedAt: LookedAt, item: Receipt["items"][number], isSameShop: boolean): boolean {
  const overlap = nameOverlap(lookedAt.product, item.name);
  if (overlap < SIMILAR_NAME && !isSameShop) return false;
  const [wanted, bought] = [classifyProduct(lookedAt.product), classifyProduct(item.name)];
  const isSameKind = wanted !== null && wanted.kind === bought?.kind;
  const areBothKnown = [wanted, bought].every((product) => product && product.kind !== product.family);
  if (areBothKnown && !isSameKind) return false;

  const ratio = priceRatio(lookedAt.amount, item.price);
  if (overlap >= SAME_NAME) return (ratio ?? 1) >= PLAUSIBLE_PRICE;
  const isAlike = overlap >= SIMILAR_NAME ? isSameKind || isSameShop : isSameKind && isSameShop;
  return isAlike && (ratio ?? 0) >= NEAR_PRICE;
}

/** Whether a receipt is for the thing that was looked at. */
export function isSamePurchase(lookedAt: LookedAt, receipt: Receipt): boolean {
  const isSameShop = isShopOf(receipt.merchant, lookedAt.website);
  if (receipt.items.some((item) => isSameItem(lookedAt, item, isSameShop))) return true;
  // A whole cart, or a receipt that lists nothing, has only its shop and its total to go by.
  const hasNothingToCompare = receipt.items.length !== 1 || classifyProduct(lookedAt.product) === null;
  const ratio = priceRatio(lookedAt.amount, receipt.total) ?? 0;
  return (
    isSameShop && (receipt.items.length === 0 ? ratio >= NEAR_PRICE : hasNothingToCompare && ratio === 1)
  );
}
