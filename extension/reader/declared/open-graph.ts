import { tidy } from "../dom";
import { type Claim, toOffers } from "./claim";

const PRICE_PREFIXES = ["product:sale_price", "product:price", "og:price", "og:product:price"];

export const metaOf = (document: Document, name: string): string =>
  tidy(document.querySelector(`meta[property="${name}"], meta[name="${name}"]`)?.getAttribute("content"));

export function readOpenGraph(document: Document): Claim {
  const currency = PRICE_PREFIXES.map((prefix) => metaOf(document, `${prefix}:currency`)).find(Boolean);
  const cardPrice = /^price$/i.test(metaOf(document, "twitter:label1"))
    ? metaOf(document, "twitter:data1")
    : "";
  const prices = [...PRICE_PREFIXES.map((prefix) => metaOf(document, `${prefix}:amount`)), cardPrice];
  return {
    name: metaOf(document, "og:title") || metaOf(document, "twitter:title"),
    offers: prices.flatMap((price) => toOffers(price, currency)),
  };
}
