// Tells the amounts that are not what one pays: a former price, a fee, the ends of a range.
import { DEEPEST_DISCOUNT } from "./declared/claim";
import { isInside, lineage, meeting } from "./dom";
import type { Page } from "./page";
import type { Price } from "./prices";
import {
  CURRENT_LABEL,
  CURRENT_NAME,
  FEE_AFTER,
  FORMER_LABEL,
  FORMER_NAME,
  SIDE_AMOUNT_AFTER,
  SIDE_AMOUNT_BEFORE,
  SIDE_AMOUNT_NAME,
} from "./vocabulary";

/** How many boxes around a price still describe it. */
export const NAMING_DEPTH = 4;
const NEAR_LINES = 5;
/** "price with-list-price" is the current one. */
const TELLS_OF_A_NEIGHBOUR = /\b(?:with|has) \w+/g;
const RANGE_MARK = /^(?:[-–—]|to|bis)$/;
const WORD = /\p{L}{4}|\//u;

const isNear = (a: Price, b: Price) => Math.abs(a.index - b.index) <= NEAR_LINES;

export function boxNames(price: Price, page: Page): string[] {
  // A box that also holds another amount describes neither: "price-box has-old-price".
  const isOwn = (box: Element) =>
    !page.prices.some(
      (other) => other.mills !== price.mills && isNear(other, price) && isInside(other.element, box),
    );
  return lineage(price.lead).slice(0, NAMING_DEPTH).filter(isOwn).map(page.looks.names);
}

export function isFormerPrice(price: Price, page: Page): boolean {
  const isNamedSo = boxNames(price, page).some(
    (names) => FORMER_NAME.test(names.replace(TELLS_OF_A_NEIGHBOUR, "")) && !CURRENT_NAME.test(names),
  );
  if (isNamedSo || page.looks.isStruck(price.lead)) return true;
  // Some shops label every price "Regular price", so a label counts only beside a lower one.
  const lower = page.prices.filter(
    (other) => other.mills < price.mills && isNear(other, price) && !isSideAmount(other),
  );
  // Labels may also follow their prices: "$80 Regular price $60 Sale price".
  const isLabelledAfter =
    FORMER_LABEL.test(price.after) &&
    lower.some(({ before, after }) => before === price.after && CURRENT_LABEL.test(after));
  return lower.length > 0 && (FORMER_LABEL.test(price.before) || isLabelledAfter);
}

/** "$9 – $24" goes on being shown after a variant is chosen, whose price then stands before the button. */
export function isInSettledRange(
  price: Price,
  { prices, looks, positionOf }: Page,
  button: Element | null,
): boolean {
  const at = prices.indexOf(price) - (RANGE_MARK.test(price.before) ? 1 : 0);
  const [low, high] = [prices[at], prices[at + 1]];
  if (!button || !low || !high || !RANGE_MARK.test(high.before)) return false;
  const within = prices.filter(
    (other) =>
      other.index > high.index &&
      other.position < positionOf(button) &&
      other.mills >= low.mills &&
      other.mills <= high.mills &&
      !isSideAmount(other) &&
      !looks.isHidden(other.lead),
  );
  return within.length === 1;
}

/** Of two prices side by side with no word about either, the higher is the one that a style sheet strikes out. */
export function isUndercut(price: Price, page: Page): boolean {
  return page.prices.some(
    (other) =>
      Math.abs(other.index - price.index) <= 1 &&
      other.mills < price.mills &&
      other.mills >= price.mills * DEEPEST_DISCOUNT &&
      other.currency === price.currency &&
      !other.isNegative &&
      (!WORD.test(other.text) || CURRENT_LABEL.test(other.before)) &&
      !isSideAmount(other) &&
      meeting(other.element, price.element).steps <= NAMING_DEPTH &&
      !page.looks.isHidden(other.lead) &&
      !boxNames(other, page).some((names) => SIDE_AMOUNT_NAME.test(names)),
  );
}

/** A saving, a fee, an instalment or a price by weight. */
export const isSideAmount = ({ before, after, text }: Price): boolean =>
  SIDE_AMOUNT_BEFORE.test(before) ||
  SIDE_AMOUNT_AFTER.test(after.replace(/^\( ?/, "")) ||
  (FEE_AFTER.test(after) && text.toLowerCase().includes(after));
