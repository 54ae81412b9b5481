import { nameInBox } from "./box-name";
import type { Claim, Offer } from "./declared/claim";
import { readJsonLd } from "./declared/json-ld";
import { readMicrodata } from "./declared/microdata";
import { readOpenGraph } from "./declared/open-graph";
import { isInside } from "./dom";
import { findTitle, pageTitles, type Title } from "./name";
import type { Surroundings } from "./other-products";
import type { Page } from "./page";
import { rankPrices } from "./rank-prices";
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

/** A page also marks up its recommendations, and a single-page shop may still carry the last page's product. */
function claimsAbout(claims: Claim[], names: string[]): Claim[] {
  const fit = ({ name }: Claim) =>
    Math.max(0, ...names.map((other) => containment(name, other) + similarity(name, other)));
  const best = Math.max(...claims.map(fit));
  return claims.filter((claim) => !claim.name || (fit(claim) >= SAME_PRODUCT && fit(claim) >= best - 0.15));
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
  const offers = [...claims, ...claimsAbout([readOpenGraph(document)], [title.name])].flatMap(
    (claim) => claim.offers,
  );
  const button = clicked ?? mainButton(page, around, title.element);
  const [shown] = rankPrices(page.prices, page, around, { title: title.element, button, offers });
  const isShownBetter = shown && shown.score >= (offers.length > 0 ? OVERRULING_SCORE : MIN_SCORE);
  return { name: fullName(title, claims), price: (isShownBetter ? shown : offers[0]) ?? null, offers };
}
