import { findFigures } from "@/lib/base/amounts";

const FIGURE_AND_SIGN = /^\D{0,4}[\d., ]+\D{0,4}$/;

/** In mills, when a search is for nothing but an amount: "762.95", "$1,100" or "12,50 €". */
export function soleAmountIn(text: string): number | null {
  const [mills = null, another] = FIGURE_AND_SIGN.test(text.trim()) ? findFigures(text) : [];
  return another === undefined ? mills : null;
}
