import type { Merchant } from "@/lib/catalog/merchants";

/** A pending charge is posted within this many days. */
export const DAYS_TO_POST = 8;
/** A tip raises a bill by up to this factor. */
export const LARGEST_TIP = 1.3;
/** A new rate of exchange, or the final sales tax, lowers one to no less than this. */
const LARGEST_DROP = 0.97;
/** What a pump or a shop holds to try a card. */
export const TOKEN_HOLD_MINOR = 100;

/** Whether a pending amount could be posted as this one. Both are positive for money out. */
export type PostingTest = (held: number, posted: number, merchant: Merchant) => boolean;

/** Pumps, hotels, car hire and grocery deliveries hold an estimate, and charge what was used. */
function isEstimate(held: number, { category, brand }: Merchant): boolean {
  if (held <= TOKEN_HOLD_MINOR) return true;
  if (category === "groceries") return brand?.isPlatform === true;
  return category === "travel" || (category === "transport" && held % TOKEN_HOLD_MINOR === 0);
}

const unchanged: PostingTest = (held, posted) => held === posted;
const tipped: PostingTest = (held, posted) => posted > held && posted <= held * LARGEST_TIP;
const lowered: PostingTest = (held, posted) => posted < held && posted >= held * LARGEST_DROP;
const estimated: PostingTest = (held, posted, merchant) =>
  held > 0 && posted > 0 && isEstimate(held, merchant);

/** For a hold in one file and a charge in another, surest first. */
export const POSTING_TESTS = [unchanged, tipped, lowered, estimated];

/** For a hold that is still listed. Beside a slightly lower charge, it is more likely a second purchase. */
export const LISTED_HOLD_TESTS = [unchanged, tipped, estimated];
