import { fold } from "@/lib/base/text";
import { nameInBox } from "./box-name";
import { isCommitment } from "./buy-controls";
import { findTotal, hasSubtotal, totalRank } from "./cart-total";
import { choiceAround, isInside, lineage, perElement, type Run, textOf } from "./dom";
import { productLink } from "./links";
import type { Surroundings } from "./other-products";
import type { Page } from "./page";
import { isFormerPrice, isSideAmount } from "./price-kinds";
import type { Price } from "./prices";
import { quantityInRow } from "./quantity";
import { CART_HEADING, SUMMARY_LABEL } from "./vocabulary";

interface CartLine {
  name: string;
  quantity: number;
  /** The price of one, in thousandths. */
  mills: number;
  url: string | null;
}

/** How many boxes out from its price a row may reach. */
const MAX_ROW_DEPTH = 7;
/** A checkout prints the amount beside the card that pays it. That is no line, and must not be sent as one. */
const MASKED_CARD = /(?:\bend(?:ing|s)(?: in| with)?:?|[•*·]{2}|xxxx)[ -]?\d{4}\b/i;
const TIMES = /\d ?[x×]$/;

/** A name that links to a product is one, even if it starts with "Total". */
const isSummaryLabel = ({ text, element }: Run) =>
  !element.closest("a[href]") && (totalRank(fold(text)) >= 0 || SUMMARY_LABEL.test(fold(text)));

/** A row is the smallest box around a price that also holds a name. */
function findRows(prices: Price[], total: Price, page: Page) {
  const nameIn = perElement((box) => (isInside(total.element, box) ? undefined : nameInBox(box, page)));
  const rows = new Map<Element, { name: Run; amounts: number[] }>();
  for (const price of prices) {
    // "2 × $5.00" is a row's price here, though it would be an instalment on a product's page.
    if (choiceAround(price.element) || (isSideAmount(price) && !TIMES.test(price.before))) continue;
    const row = lineage(price.element).slice(0, MAX_ROW_DEPTH).find(nameIn);
    const name = row && nameIn(row);
    if (!row || !name || isSummaryLabel(name) || MASKED_CARD.test(name.text)) continue;
    rows.set(row, { name, amounts: [...(rows.get(row)?.amounts ?? []), price.mills] });
  }
  return [...rows].map(([row, { name, amounts }]) => ({
    name: name.text,
    url: productLink(name.element, row),
    least: Math.min(...amounts),
    hasOneFigure: new Set(amounts).size === 1,
    quantity: quantityInRow(row),
  }));
}

function findLines(prices: Price[], total: Price, page: Page): CartLine[] {
  const rows = findRows(prices, total, page);
  // A row with one figure shows either the price of one or the row's sum. The cart's own sums tell which.
  const sumIfEach = rows.reduce((sum, { least, quantity }) => sum + least * quantity, 0);
  const showsEach = sumIfEach <= total.mills || prices.some((price) => price.mills === sumIfEach);
  return rows.map(({ name, url, quantity, least, hasOneFigure }) => ({
    name,
    url,
    quantity,
    mills: hasOneFigure && !showsEach ? Math.round(least / quantity) : least,
  }));
}

export function isHeadedCart(page: Page): boolean {
  const headings = page.elements.filter((element) => element.localName === "h1").map(textOf);
  return [page.document.title, ...headings].some((text) => CART_HEADING.test(fold(text)));
}

export function isCartPage(page: Page): boolean {
  if (isHeadedCart(page)) return true;
  const steps = page.buyControls.filter((control) => !isCommitment(control)).map(({ step }) => step);
  return !steps.includes("add") && (steps.includes("order") || (steps.length > 0 && hasSubtotal(page)));
}

/** Reads outwards from the button, so that a cart in a drawer is not mixed with the page behind it. */
export function readCart(page: Page, around: Surroundings, button: Element | null) {
  const prices = page.prices.filter(
    (price) =>
      price.mills > 0 &&
      !price.isNegative &&
      !page.looks.isHidden(price.lead) &&
      !around.shelfAround(price.element, button) &&
      !isFormerPrice(price, page),
  );
  let cart: { total: Price; lines: CartLine[] } | null = null;
  for (const box of [...(button ? lineage(button) : []), page.document.body]) {
    const inBox = prices.filter((price) => isInside(price.element, box));
    const total = findTotal(inBox, page, button);
    if (total) cart = { total, lines: findLines(inBox, total, page) };
    if (cart?.lines.length) break;
  }
  return cart;
}
