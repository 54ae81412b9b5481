import type { Merchant } from "@/lib/catalog/merchants";

/** A pending charge is posted within this many days. */
export const DAYS_TO_POST = 8;
/** A tip raises a bill by up to this factor. */
export const LARGEST_TIP = 1.3;
/** A new rate of exchange, or the final sales tax, lowers one to no less than this. */
const LARGEST_DROP = 0.97;
/** What a pump or a shop holds to try a card. */
const TOKEN_HOLD_MINOR = 100;

/** Whether a pending amount could be posted as this one. Both are positive for money out. */
export type PostingTest = (held: number, posted: number, merchant: Merchant) => boolean;

/** Pumps, hotels, car hire and grocery deliveries hold an estimate, and charge what was used. */
function isEstimate(held: number, { category, brand }: Merchant): boolean {
  if (held <= TOKEN_HOLD_MINOR) return true;
  if (category === "groceries") return brand?.isPlatform === true;
  return category === "travel" || (category === "transport" && held % TOKEN_HOLD_MINOR === 0);
}

/** Surest first: unchanged, with a tip, a little lower, or after an estimate. */
export const POSTING_TESTS: PostingTest[] = [
  (held, posted) => held === posted,
  (held, posted) => posted > held && posted <= held * LARGEST_TIP,
  (held, posted) => posted < held && posted >= held * LARGEST_DROP,
  (held, posted, merchant) => held > 0 && posted > 0 && isEstimate(held, merchant),
];
