import { tidy } from "../dom";
import { type Claim, toOffers } from "./claim";

const PRICE_PREFIXES = ["product:sale_price", "product:price", "og:price", "og:product:price"];

export const metaOf = (document: Document, name: string): string =>
  tidy(document.querySelector(`meta[property="${name}"], meta[name="${name}"]`)?.getAttribute("content"));

export function readOpenGraph(document: Document): Claim {
  const currency = PRICE_PREFIXES.map((prefix) => metaOf(document, `${prefix}:currency`)).find(Boolean);
  return {
    name: metaOf(document, "og:title") || metaOf(document, "twitter:title"),
    offers: PRICE_PREFIXES.flatMap((prefix) => toOffers(metaOf(document, `${prefix}:amount`), currency)),
  };
}
