import { siteNameOf } from "@/lib/base/hosts";
import { squash } from "@/lib/base/text";
import { classifyProduct, type Product } from "./classify";
import { familyNamed } from "./terms";
import { stemsOf } from "./words";

/** Host names run their words together, so these are looked for inside them. */
const BY_PART_OF_NAME: [RegExp, string][] = [
  [
    /casino|poker|sportsbook|lotto|lottery|(?:^|\.)(?:bet(?:\d+|fred|rivers|sson|online|victor)?|(?:sky|sports|points)bet|stake)\./,
    "gambling",
  ],
  [/book(?:s|shop|store|depository|outlet)|barnesandnoble/, "books"],
  [/pharmacy|chemist|apotheke/, "healthcare"],
  [/airlines|airways|ryanair|easyjet|expedia|(?:^|\.)(?:booking|hotels)\./, "travel"],
  [/instacart|ocado|kroger|safeway|wholefoods|freshdirect|sainsburys/, "groceries"],
  [/wine|liquor|drizly/, "alcohol"],
];

const familyCalled = (name: string) => familyNamed(stemsOf(name)) ?? null;

/** What a shop that sells one sort of thing sells. Null for general shops and unknown ones. */
export function productOfSite(host: string): Product | null {
  const term = BY_PART_OF_NAME.find(([pattern]) => pattern.test(host))?.[1];
  if (term) return familyCalled(term);
  const product = classifyProduct(siteNameOf(host));
  return product && familyCalled(product.family);
}

/** Whether `host` is the site of `merchant`: "Best Buy" and "bestbuy.com". A client may send the name for a host. */
export function isShopOf(merchant: string, host: string): boolean {
  const [name, site] = [squash(merchant), squash(siteNameOf(host) || host)];
  return Math.min(name.length, site.length) >= 3 && (name.startsWith(site) || site.startsWith(name));
}
