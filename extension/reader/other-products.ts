import { fold } from "@/lib/base/text";
import { isInside, lineage, perElement, runsOf, textOf } from "./dom";
import type { Page } from "./page";
import { FRAME_NAME, OTHER_PRODUCTS_HEADING, OTHER_PRODUCTS_NAME } from "./vocabulary";

const MAX_HEADING_LENGTH = 60;
const HEADING = /^h[2-5]$/;

/** A box with more pieces of text than this is a part of the layout. */
const MAX_TILE_RUNS = 50;
const LINK = 'a[href]:not([href^="#"])';

function isPresentedAsProduct(box: Element): boolean {
  if (box.localName === "section") return false;
  if (box.matches(LINK) || box.querySelector("h2, h3, h4")) return true;
  return (
    box.querySelector(LINK) !== null && (box.matches("li, article") || box.querySelector("img") !== null)
  );
}

const shapeOf = (element: Element) => `${element.localName}.${element.classList[0] ?? ""}`;

/** Tells the parts of a page that are about other things than its own product. */
export function surroundingsOf(page: Page) {
  const holdsPrice = new Set(page.prices.flatMap((price) => lineage(price.element)));

  const isTileLike = perElement(
    (element) =>
      holdsPrice.has(element) &&
      !element.querySelector("h1") &&
      isPresentedAsProduct(element) &&
      runsOf(element).length <= MAX_TILE_RUNS,
  );
  const tileShapes = perElement((parent) => [...parent.children].filter(isTileLike).map(shapeOf));

  /** One of several like boxes, each with a price and a name. */
  const isTile = perElement((element) => {
    if (!element.parentElement || !isTileLike(element)) return false;
    const twins = tileShapes(element.parentElement).filter((shape) => shape === shapeOf(element));
    // Two plain boxes side by side are as likely to be the columns of a layout.
    return twins.length >= (element.matches("div:not([class])") ? 3 : 2);
  });

  const isShelf = perElement((element) => {
    if (OTHER_PRODUCTS_NAME.test(page.looks.names(element))) return true;
    const first = element.firstElementChild;
    const heading = [first, first?.firstElementChild].find((each) => each && HEADING.test(each.localName));
    const text = heading ? textOf(heading) : "";
    return text.length <= MAX_HEADING_LENGTH && OTHER_PRODUCTS_HEADING.test(fold(text));
  });

  const isFrame = (element: Element) =>
    element.localName === "header" || FRAME_NAME.test(page.looks.names(element));

  /** A box that also holds the anchor cannot be about something else, whatever it is called. */
  const within = (test: (box: Element) => boolean) => (element: Element, anchor?: Element | null) =>
    lineage(element).find((box) => test(box) && !(anchor && isInside(anchor, box)));

  return {
    tileAround: within(isTile),
    shelfAround: within(isShelf),
    otherProductAround: within((box) => isTile(box) || isShelf(box)),
    frameAround: within(isFrame),
  };
}

export type Surroundings = ReturnType<typeof surroundingsOf>;
