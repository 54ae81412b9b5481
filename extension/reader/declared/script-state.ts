import { decimalsOf, isCurrency } from "@/lib/base/money";
import { tidy } from "../dom";
import type { Title } from "../name";
import type { Page } from "../page";
import { similarity } from "../similarity";
import { checkTime } from "../time-limit";
import { type Claim, type Offer, toOffers } from "./claim";
import { objectsIn, type ScriptObject } from "./script-objects";

const MAX_SCRIPT_LENGTH = 3_000_000;
const STATE_ATTRIBUTE = /^data-/;
const MAX_NAME_LENGTH = 300;
/** How far below its product a price may lie: product → variant → prices → value. */
const MAX_PRICE_DEPTH = 4;
const SAME_NAME = 0.6;
/** From here up, a whole number that nothing explains may as well be in cents. */
const MAY_BE_CENTS = /^\d{4,}$/;

const NAME_KEY = /^(?:(?:product|item|display|content)_?)?(?:name|title)$/i;
const CURRENCY_KEY = /currency(?:_?(?:code|iso|unit))?$/i;
/** Best first. The last counts only inside something called a price, or beside a currency. */
const PRICE_KEYS = [
  /^(?:sale|sales|current|final|selling|special|discounted|offer)_?price$/i,
  /^(?:(?:product|item|unit)_?)?price(?:_?(?:in_?)?cents)?$/i,
  /^(?:value|amount|cent_?amount|current)$/i,
];
const SPEAKS_OF_MONEY = /pric|currency/i;
const ABOUT_PRICE = /pric/i;
const ABOUT_SOMETHING_ELSE =
  /relat|recommend|similar|sell$|accessor|shipping|delivery|warranty|list|compare|original|regular|was|previous|strike|unit|saving|install/i;
const PAGES_OWN_PRODUCT = /^(?:product|product_?(?:data|details?))$/i;
/** Shopify gives every price in hundredths, and its objects are known by these. */
const SHOPIFY_KEYS = ["compare_at_price", "price_min", "public_title"];

const fieldOf = ({ fields }: ScriptObject, pattern: RegExp) => [...fields].find(([key]) => pattern.test(key));

function currencyAround(object: ScriptObject | null): string | undefined {
  for (let at = object; at; at = at.parent) {
    const code = fieldOf(at, CURRENCY_KEY)?.[1];
    if (code && isCurrency(code)) return code;
  }
}

function offerIn(object: ScriptObject): Offer | undefined {
  const isMoney = ABOUT_PRICE.test(`${object.key} ${object.parent?.key}`) || fieldOf(object, CURRENCY_KEY);
  const keys = isMoney ? PRICE_KEYS : PRICE_KEYS.slice(0, -1);
  const [key, written] =
    keys.map((pattern) => fieldOf(object, pattern)).find((field) => /[1-9]/.test(field?.[1] ?? "")) ?? [];
  if (!key || !written) return undefined;
  const currency = currencyAround(object);
  const [offer] = toOffers(written, currency);
  if (!offer || /\D/.test(written)) return offer;

  const unit = 10 ** (currency ? decimalsOf(currency) : 2);
  if (SHOPIFY_KEYS.some((each) => object.fields.has(each))) return { ...offer, mills: offer.mills / 100 };
  if (/cent/i.test(key)) return { ...offer, mills: offer.mills / unit };
  return MAY_BE_CENTS.test(written) && unit > 1 ? undefined : offer;
}

/** The price nearest to the product's own level. */
function priceOf(product: ScriptObject): Offer | undefined {
  let level = [product];
  for (let depth = 0; depth <= MAX_PRICE_DEPTH; depth++) {
    const offer = level.map(offerIn).find(Boolean);
    if (offer) return offer;
    level = level.flatMap(({ children }) => children).filter(({ key }) => !ABOUT_SOMETHING_ELSE.test(key));
  }
}

/** Inline scripts, and the JSON that components are handed in their attributes. */
function sourcesOf({ document, elements }: Page): string[] {
  const scripts = [...document.scripts].filter(({ type }) => !type.includes("ld+json"));
  const attributes = elements
    .flatMap((element) => [...element.attributes])
    .filter(({ name, value }) => STATE_ATTRIBUTE.test(name) && value.startsWith("{"));
  return [...scripts.map(({ text }) => text), ...attributes.map(({ value }) => value)].filter(
    (source) => source.length <= MAX_SCRIPT_LENGTH && SPEAKS_OF_MONEY.test(source),
  );
}

function namedObjects(page: Page) {
  return sourcesOf(page)
    .flatMap((source) => {
      checkTime(page.deadline);
      return objectsIn(source);
    })
    .flatMap((object) => {
      const name = tidy(fieldOf(object, NAME_KEY)?.[1].slice(0, MAX_NAME_LENGTH));
      return name ? [{ object, name }] : [];
    });
}

/**
 * The product as the page's scripts hold it: a framework's state, a platform's product JSON or an analytics layer.
 * These hold other products too, so it must go by `title`. Only a page with no heading may have it by any name.
 */
export function readScriptState(page: Page, title: Title | null): Claim | undefined {
  const named = namedObjects(page);
  const alike = named
    .map((each) => ({ ...each, fit: similarity(each.name, title?.name ?? "") }))
    .filter(({ fit }) => fit >= SAME_NAME)
    .sort((a, b) => b.fit - a.fit);
  const own = title?.element ? [] : named.filter(({ object }) => PAGES_OWN_PRODUCT.test(object.key));
  for (const { object, name } of [...alike, ...(own.length === 1 ? own : [])]) {
    checkTime(page.deadline);
    const offer = priceOf(object);
    if (offer) return { name, offers: [offer] };
  }
}
