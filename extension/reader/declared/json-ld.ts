import { tidy } from "../dom";
import { type Claim, type Offer, toOffers } from "./claim";

type Thing = Record<string, unknown>;

const PRODUCT_TYPE = /(?:Product(?:Group|Model)?|Book|Vehicle|Car|VideoGame|SoftwareApplication)$/i;
/** Properties that lead to products other than the page's own. */
const OTHER_PRODUCTS = /^(?:itemListElement|is\w+(?:To|For)|hasVariant|review|itemReviewed)$/;
const FORMER_PRICE_TYPE = /ListPrice|Strikethrough|MSRP|SRP/i;
const SOLD_OUT = /OutOfStock|SoldOut|Discontinued/i;
const MAX_DEPTH = 12;
const MAX_THINGS = 5000;

const isThing = (value: unknown): value is Thing => typeof value === "object" && value !== null;
const thingsIn = (value: unknown): Thing[] => [value].flat(2).filter(isThing);

function textIn(value: unknown): string {
  const [first] = [value].flat();
  const plain = isThing(first) ? first["@value"] : first;
  return typeof plain === "string" || typeof plain === "number" ? String(plain) : "";
}

function parse(source: string): unknown {
  // Raw line breaks in strings, trailing commas and comment wrappers are common, and search engines forgive them.
  const mended = tidy(source)
    .replace(/<!\[CDATA\[|\]\]>/g, "")
    .replace(/^[^[{]{1,40}/, "")
    .replace(/[^\]}]{1,40}$/, "")
    .replace(/, ?([\]}])/g, "$1");
  try {
    return JSON.parse(mended);
  } catch {
    return null;
  }
}

function collect(value: unknown, found: Thing[], depth = 0): Thing[] {
  for (const thing of depth < MAX_DEPTH ? thingsIn(value) : []) {
    if (found.length >= MAX_THINGS) break;
    found.push(thing);
    for (const [key, inner] of Object.entries(thing))
      if (!OTHER_PRODUCTS.test(key)) collect(inner, found, depth + 1);
  }
  return found;
}

function pricesOf(offer: Thing): Offer[] {
  const specifications = thingsIn(offer.priceSpecification).filter(
    (each) => !FORMER_PRICE_TYPE.test(textIn(each.priceType)) && !each.validForMemberTier,
  );
  return [offer, ...specifications].flatMap((each) =>
    toOffers(
      textIn(each.price ?? each.Price ?? each.lowPrice),
      textIn(each.priceCurrency ?? offer.priceCurrency),
    ),
  );
}

/** Names are often escaped as HTML before they are put into JSON. */
function unescapeName(name: string, document: Document): string {
  if (!name.includes("&") || !document.defaultView) return tidy(name);
  return tidy(new document.defaultView.DOMParser().parseFromString(name, "text/html").body.textContent);
}

export function readJsonLd(document: Document): Claim[] {
  const scripts = [...document.querySelectorAll('script[type*="ld+json"]')];
  const things = collect(
    scripts.map((script) => parse(script.textContent ?? "")),
    [],
  );
  const byId = new Map(
    things.filter((thing) => Object.keys(thing).length > 1).map((thing) => [thing["@id"], thing]),
  );
  const follow = (value: unknown) =>
    thingsIn(value).map((thing) => (thing["@id"] ? { ...byId.get(thing["@id"]), ...thing } : thing));
  const isSoldOut = (offer: Thing) => Number(SOLD_OUT.test(textIn(offer.availability)));

  return things
    .filter((thing) => [thing["@type"]].flat().some((type) => PRODUCT_TYPE.test(textIn(type))))
    .map((product) => ({
      name: unescapeName(textIn(product.name), document),
      offers: [product, ...follow(product.hasVariant)]
        .flatMap((variant) => follow(variant.offers ?? variant.Offers))
        .concat(things.filter((offer) => thingsIn(offer.itemOffered).includes(product)))
        .flatMap((offer) => [...follow(offer.offers), offer])
        .sort((a, b) => isSoldOut(a) - isSoldOut(b))
        .flatMap(pricesOf),
    }));
}
