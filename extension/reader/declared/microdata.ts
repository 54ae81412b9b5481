import { runsOf, textOf, tidy } from "../dom";
import { joinPrices } from "../lines";
import { type Claim, toOffers } from "./claim";

const PRODUCT = '[itemtype*="/Product" i], [itemtype*="/IndividualProduct" i], [typeof*="Product"]';
const SCOPE = "[itemscope], [itemtype], [typeof]";
const MAX_PRODUCTS = 100;

/** Microdata's attribute, and RDFa's. */
const property = (name: string) => `[itemprop~="${name}"], [property="${name}"], [property="schema:${name}"]`;

function priceText(element: Element): string {
  const lines = joinPrices(runsOf(element)).map((line) => line.text);
  return tidy(element.getAttribute("content")) || lines.join(" ");
}

/** With no product, it reads the properties that a page has left outside any. */
function readScope(root: Element | Document, product: Element | null): Claim {
  const own = (name: string) =>
    [...root.querySelectorAll(property(name))].filter((element) => element.closest(PRODUCT) === product);
  const name = own("name").find((element) => product && element.parentElement?.closest(SCOPE) === product);
  const [currency] = own("priceCurrency");
  return {
    name: name ? tidy(name.getAttribute("content")) || textOf(name) : "",
    offers: [...own("price"), ...own("lowPrice")].flatMap((price) =>
      toOffers(priceText(price), currency?.getAttribute("content") ?? currency?.textContent),
    ),
  };
}

export function readMicrodata(document: Document): Claim[] {
  const products = [...document.querySelectorAll(PRODUCT)].slice(0, MAX_PRODUCTS);
  return [...products.map((product) => readScope(product, product)), readScope(document, null)];
}
