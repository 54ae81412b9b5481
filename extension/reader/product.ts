import { nameInBox } from "./box-name";
import { DEEPEST_DISCOUNT, type Offer, toOffers } from "./declared/claim";
import { readMarkup } from "./declared/markup";
import { readScriptState } from "./declared/script-state";
import { isInside } from "./dom";
import { pageLink, productLink } from "./links";
import { findTitle, pageTitles } from "./name";
import type { Surroundings } from "./other-products";
import type { Page } from "./page";
import { isFormerPrice } from "./price-kinds";
import { priceOfOne, quantityFor } from "./quantity";
import { type RankedPrice, rankPrices } from "./rank-prices";

export interface ProductReading {
  name: string;
  price: Offer | null;
  /** What the markup offers, which helps to tell the currency. */
  offers: Offer[];
  quantity: number;
  url: string | null;
}

/** With less evidence than this, a figure on the page is not taken for the price. */
const MIN_SCORE = 1.5;
/** A shown price needs this much to overrule the markup, which goes stale when a variant or a sale changes. */
const OVERRULING_SCORE = 6;
/** And this much when it is so far below that it is likelier a fee. */
const FAR_OVERRULING_SCORE = 9;
const PRICE_ATTRIBUTES = ["data-price", "data-product-price", "data-price-amount"];
const HAS_DECIMALS = /[1-9].{0,9}[.,]\d/;
const TERSE_WORDS = 2;

/** A heading is often only the model or only the brand, where the markup has both. */
function fullName(heading: string, declaredNames: string[]): string {
  const isTerse = (text: string) => text.trim().split(" ").length <= TERSE_WORDS;
  const addsBrand = (name: string) => name.endsWith(` ${heading}`) && isTerse(name.slice(0, -heading.length));
  const completes = (name: string) => (isTerse(heading) && name.includes(heading)) || addsBrand(name);
  return declaredNames.find(completes) ?? heading;
}

function mainButton(page: Page, around: Surroundings, title: Element | null): Element | null {
  const from = title ? page.positionOf(title) : 0;
  const buttons = page.buyControls
    .filter(({ step }) => step === "add" || step === "buy")
    .map(({ element }) => element)
    .filter((button, _, all) => all.length === 1 || !around.otherProductAround(button, title));
  const following = buttons.filter((button) => page.positionOf(button) >= from);
  return following.find((button) => !page.looks.isHidden(button)) ?? following[0] ?? buttons.at(-1) ?? null;
}

/** A product in a list or on a shelf of recommendations, bought by its own button. */
function readTile(tile: Element, button: Element, page: Page, around: Surroundings): ProductReading | null {
  const title = nameInBox(tile, page);
  const prices = page.prices.filter((price) => isInside(price.element, tile));
  const [price] = rankPrices(prices, page, around, { title: title?.element ?? null, button, offers: [] });
  if (!title || !price) return null;
  const url = productLink(title.element, tile) ?? pageLink(page.document);
  return { name: title.text, price, offers: [], quantity: quantityFor(button, tile, page, around), url };
}

function isShownOnlyAsFormer(offer: Offer, page: Page): boolean {
  const showings = page.prices.filter((price) => price.mills === offer.mills);
  return showings.length > 0 && showings.every((price) => isFormerPrice(price, page));
}

function scoreToBeat(shown: Offer, declared: Offer | undefined): number {
  if (!declared) return MIN_SCORE;
  const isDeclaredInCents = declared.mills === shown.mills * 100;
  if (isDeclaredInCents) return MIN_SCORE;
  return shown.mills < declared.mills * DEEPEST_DISCOUNT ? FAR_OVERRULING_SCORE : OVERRULING_SCORE;
}

/** A price that was left in an attribute for a script to draw. Without decimals it may be in cents, and is no use. */
function priceInAttribute(page: Page, around: Surroundings, title: Element | null): Offer | undefined {
  for (const element of page.elements) {
    const price = PRICE_ATTRIBUTES.map((name) => element.getAttribute(name)).find((value) =>
      HAS_DECIMALS.test(value ?? ""),
    );
    if (price && !around.otherProductAround(element, title))
      return toOffers(price, element.getAttribute("data-currency"))[0];
  }
}

function choosePrice(shown: RankedPrice | undefined, offers: Offer[], page: Page): Offer | undefined {
  const declared = offers.find((offer) => !isShownOnlyAsFormer(offer, page));
  return shown && shown.score >= scoreToBeat(shown, declared) ? shown : (declared ?? offers[0]);
}

export function readProduct(
  page: Page,
  around: Surroundings,
  clicked: Element | null,
): ProductReading | null {
  const markup = readMarkup(page.document);
  const declaredNames = markup.namesLike(pageTitles(page.document));
  const heading = findTitle(page, around, declaredNames);
  const title = heading?.element ?? null;

  const tile = clicked && around.otherProductAround(clicked, title);
  const fromTile = tile && readTile(tile, clicked, page, around);
  if (fromTile) return fromTile;

  const declared = heading ? markup.offersFor(heading.name) : [];
  const button = clicked ?? mainButton(page, around, title);
  const [shown] = rankPrices(page.prices, page, around, { title, button, offers: declared });
  // Scripts are slow to read and loosely written, so they are asked only when the page leaves a doubt.
  const isSettled = declared.length > 0 || (shown?.score ?? 0) >= OVERRULING_SCORE;
  const scripted = isSettled ? undefined : readScriptState(page, heading);
  const name = (title ? heading?.name : scripted?.name) ?? heading?.name;
  if (!name) return null;

  const offers = scripted?.offers ?? declared;
  const price =
    choosePrice(shown, offers, page) ?? markup.soleOffers[0] ?? priceInAttribute(page, around, title);
  const quantity = button ? quantityFor(button, null, page, around) : 1;
  return {
    name: fullName(name, declaredNames),
    price: price ? priceOfOne(price, quantity, offers, page) : null,
    offers,
    quantity,
    url: pageLink(page.document),
  };
}
