import { nameInBox } from "./box-name";
import type { Claim, Offer } from "./declared/claim";
import { readJsonLd } from "./declared/json-ld";
import { readMicrodata } from "./declared/microdata";
import { readOpenGraph } from "./declared/open-graph";
import { isInside } from "./dom";
import { findTitle, pageTitles, type Title } from "./name";
import type { Surroundings } from "./other-products";
import type { Page } from "./page";
import { isFormerPrice, rankPrices } from "./rank-prices";
import { containment, similarity } from "./similarity";

export interface ProductReading {
  name: string;
  price: Offer | null;
  /** What the markup offers, which helps to tell the currency. */
  offers: Offer[];
}

/** With less evidence than this, a figure on the page is not taken for the price. */
const MIN_SCORE = 1.5;
/** A shown price needs this much to overrule the markup, which goes stale when a variant or a sale changes. */
const OVERRULING_SCORE = 6;
const SAME_PRODUCT = 0.5;
/** A declared price below this share of another is a slip or an accessory, not a sale. */
const DEEPEST_DISCOUNT = 0.3;

/** A page also marks up its recommendations, and a single-page shop may still carry the last page's product. */
function claimsAbout(claims: Claim[], names: string[]): Claim[] {
  const fit = ({ name }: Claim) =>
    Math.max(0, ...names.map((other) => containment(name, other) + similarity(name, other)));
  const best = Math.max(...claims.map(fit));
  return claims.filter((claim) => !claim.name || (fit(claim) >= SAME_PRODUCT && fit(claim) >= best - 0.15));
}

/** Where two kinds of markup disagree, the higher is usually the price before a sale. */
function offersOf(claims: Claim[]): Offer[] {
  const priced = claims.filter(({ offers }) => offers.length > 0);
  const first = ({ offers }: Claim) => offers[0]?.mills ?? 0;
  const highest = Math.max(...priced.map(first));
  const rank = (claim: Claim) => (first(claim) < highest * DEEPEST_DISCOUNT ? highest + 1 : first(claim));
  return priced.sort((a, b) => rank(a) - rank(b)).flatMap(({ offers }) => offers);
}

function isShownOnlyAsFormer(offer: Offer, page: Page): boolean {
  const showings = page.prices.filter((price) => price.mills === offer.mills);
  return showings.length > 0 && showings.every((price) => isFormerPrice(price, page));
}

/** A heading is often only the model or only the brand, where the markup has both. */
function fullName(title: Title, claims: Claim[]): string {
  const isTerse = title.name.split(" ").length <= 2;
  return (
    claims.find(({ name }) => isTerse && name.length > title.name.length && name.includes(title.name))
      ?.name ?? title.name
  );
}

function mainButton(page: Page, around: Surroundings, title: Element | null): Element | null {
  const from = title ? page.positionOf(title) : 0;
  const buttons = page.buyControls
    .filter(({ step }) => step === "add" || step === "buy")
    .map(({ element }) => element)
    .filter((button) => !around.tileAround(button, title) && !around.shelfAround(button, title));
  const following = buttons.filter((button) => page.positionOf(button) >= from);
  return following.find((button) => !page.looks.isHidden(button)) ?? following[0] ?? buttons.at(-1) ?? null;
}

/** A product in a list or on a shelf of recommendations, bought by its own button. */
function readTile(tile: Element, button: Element, page: Page, around: Surroundings): ProductReading | null {
  const title = nameInBox(tile, page);
  const prices = page.prices.filter((price) => isInside(price.element, tile));
  const [price] = rankPrices(prices, page, around, { title: title?.element ?? null, button, offers: [] });
  return title && price ? { name: title.text, price, offers: [] } : null;
}

export function readProduct(
  page: Page,
  around: Surroundings,
  clicked: Element | null,
): ProductReading | null {
  const { document } = page;
  const marked = [...readJsonLd(document), ...readMicrodata(document)];
  const named = marked.filter((claim) => claim.name);
  const likely = named.length === 1 ? named : claimsAbout(named, pageTitles(document));
  const title = findTitle(
    page,
    around,
    likely.map((claim) => claim.name),
  );

  const tile =
    clicked && (around.tileAround(clicked, title?.element) ?? around.shelfAround(clicked, title?.element));
  const fromTile = tile && readTile(tile, clicked, page, around);
  if (fromTile || !title) return fromTile ?? null;

  const claims = claimsAbout(marked, [title.name]);
  const offers = offersOf([...claims, ...claimsAbout([readOpenGraph(document)], [title.name])]);
  const button = clicked ?? mainButton(page, around, title.element);
  const [shown] = rankPrices(page.prices, page, around, { title: title.element, button, offers });
  const declared = offers.find((offer) => !isShownOnlyAsFormer(offer, page));
  const isShownBetter = shown && shown.score >= (declared ? OVERRULING_SCORE : MIN_SCORE);
  return { name: fullName(title, claims), price: (isShownBetter ? shown : (declared ?? offers[0])) ?? null, offers };
}
