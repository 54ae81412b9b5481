import { findAmounts, findFigures } from "@/lib/base/amounts";
import { isCurrency } from "@/lib/base/money";
import { tidy } from "../dom";

export interface Offer {
  mills: number;
  currency: string | null;
}

/** What a page's markup tells search engines about one product. The likeliest offer is first. */
export interface Claim {
  name: string;
  offers: Offer[];
}

/** A figure below this share of a price is an instalment or an accessory, not the same thing on sale. */
export const DEEPEST_DISCOUNT = 0.3;

const MACHINE_DECIMAL = /^\d{1,12}(?:\.\d+)?$/;
/** "1.299" is against the standard, and far likelier to be a thousand than a price in tenths of a cent. */
const DOTTED_THOUSANDS = /^[1-9]\d{0,2}\.(?!\d\d0)\d{3}$/;
const MAX_PRICE_LENGTH = 60;

/** The standard asks for "1299.00", and shops also write "1.299,00 €". */
export function toOffers(price: string | null | undefined, currency: string | null | undefined): Offer[] {
  const text = tidy(price?.slice(0, MAX_PRICE_LENGTH));
  const code = tidy(currency).toUpperCase();
  const [amount] = findAmounts(text);
  const isDecimal = MACHINE_DECIMAL.test(text) && !DOTTED_THOUSANDS.test(text);
  const mills = isDecimal ? Math.round(Number(text) * 100) * 10 : (amount?.mills ?? findFigures(text)[0]);
  return mills ? [{ mills, currency: isCurrency(code) ? code : (amount?.currency ?? null) }] : [];
}
