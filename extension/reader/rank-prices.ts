import { fold } from "@/lib/purchases/text/phrases";
import { DEEPEST_DISCOUNT, type Offer } from "./declared/claim";
import { choiceAround, isInside, lineage, meeting, textOf } from "./dom";
import type { Surroundings } from "./other-products";
import type { Page } from "./page";
import type { Price } from "./prices";
import {
  ADD_ON,
  CURRENT_LABEL,
  CURRENT_NAME,
  FEE_AFTER,
  FORMER_LABEL,
  FORMER_NAME,
  PRICE_NAME,
  SIDE_AMOUNT_AFTER,
  SIDE_AMOUNT_BEFORE,
  SIDE_AMOUNT_NAME,
} from "./vocabulary";

/** What each clue adds to the case that a price is the one to pay. */
const WEIGHTS = {
  declared: 4,
  declaredFirst: 0.5,
  nearTitle: 4,
  nearButton: 3,
  namedPrice: 2,
  large: 2,
  current: 1,
  firstAfterTitle: 1.5,
  noCurrency: -2,
  inSentence: -3.5,
  unchosen: -3,
  undercut: -3,
  hidden: -3.5,
  inFrame: -4,
  otherProduct: -6,
  sideAmount: -7,
  former: -8,
  settledRange: -8,
};

/** How many boxes around a price still describe it. */
const NAMING_DEPTH = 4;
/** The distance, in runs of text, at which nearness counts half. */
const HALF_NEARNESS = 25;
const MAX_JUDGED = 120;
const NEAR_LINES = 5;
const SENTENCE_LENGTH = 60;
/** "price with-list-price" is the current one. */
const TELLS_OF_A_NEIGHBOUR = /\b(?:with|has) \w+/g;
const RANGE_MARK = /^(?:[-–—]|to|bis)$/;
const WORD = /\p{L}{4}|\//u;

export interface RankedPrice extends Price {
  score: number;
}

interface Landmarks {
  title: Element | null;
  button: Element | null;
  offers: Offer[];
}

const isNear = (a: Price, b: Price) => Math.abs(a.index - b.index) <= NEAR_LINES;

function boxNames(price: Price, page: Page): string[] {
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
function isInSettledRange(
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
function isUndercut(price: Price, page: Page): boolean {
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

function nearness(price: Price, landmark: Element | null, page: Page, expected: "before" | "after"): number {
  if (!landmark) return 0;
  const offset = price.position - page.positionOf(landmark);
  const isOnUsualSide = expected === "after" ? offset >= 0 : offset <= 0;
  const inText = 1 / (1 + (Math.abs(offset) * (isOnUsualSide ? 1 : 2)) / HALF_NEARNESS);
  const inTree = 1 / (1 + meeting(price.element, landmark).steps / 6);
  return (2 * inText + inTree) / 3;
}

function cluesOf(price: Price, page: Page, around: Surroundings, { title, button, offers }: Landmarks) {
  const { element, lead } = price;
  const names = boxNames(price, page);
  const anchor = title ?? button;
  const isTitleLabel = title !== null && fold(textOf(title)).endsWith(price.before);
  const isWithButton = (box: Element | undefined) => Boolean(box && button && isInside(button, box));
  const aside = around.otherProductAround(element, anchor);
  return {
    declared: offers.some((offer) => offer.mills === price.mills),
    declaredFirst: offers[0]?.mills === price.mills,
    nearTitle: nearness(price, title, page, "after"),
    nearButton: nearness(price, button, page, "before"),
    namedPrice: lineage(lead)
      .slice(0, NAMING_DEPTH)
      .some((box) => PRICE_NAME.test(page.looks.names(box))),
    large: Math.min(1, Math.max(-0.5, page.looks.fontScale(lead) - 1)),
    current: CURRENT_LABEL.test(price.before) || names.some((each) => CURRENT_NAME.test(each)),
    noCurrency: price.currency === null,
    inSentence: price.text.length > SENTENCE_LENGTH && !PRICE_NAME.test(page.looks.names(element)),
    unchosen: choiceAround(element)?.matches(':checked, [aria-checked="true"]') === false,
    hidden: page.looks.isHidden(lead),
    inFrame: around.frameAround(element, anchor) !== undefined,
    otherProduct: aside !== undefined && !isWithButton(aside),
    sideAmount:
      price.isNegative ||
      isSideAmount(price) ||
      (!isTitleLabel && ADD_ON.test(price.before)) ||
      names.some((each) => SIDE_AMOUNT_NAME.test(each)),
    undercut: isUndercut(price, page),
    former: isFormerPrice(price, page),
    settledRange: isInSettledRange(price, page, button),
  } satisfies Record<Exclude<keyof typeof WEIGHTS, "firstAfterTitle">, number | boolean>;
}

/** Judging is slow, and a click is waiting, so on a long page only the prices near a landmark are judged. */
function shortlist(prices: Price[], page: Page, { title, button }: Landmarks): Price[] {
  const places = [title, button].map((landmark) => (landmark ? page.positionOf(landmark) : 0));
  const distance = ({ position }: Price) => Math.min(...places.map((place) => Math.abs(position - place)));
  return prices
    .filter((price) => price.mills > 0)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MAX_JUDGED)
    .sort((a, b) => a.index - b.index);
}

const hasDoubt = (clues: Record<string, number | boolean>) =>
  Object.entries(WEIGHTS).some(([clue, weight]) => weight < 0 && clues[clue]);

/** The prices, likeliest first. */
export function rankPrices(
  prices: Price[],
  page: Page,
  around: Surroundings,
  landmarks: Landmarks,
): RankedPrice[] {
  const judged = shortlist(prices, page, landmarks).map((price) => ({
    price,
    own: cluesOf(price, page, around, landmarks),
  }));
  // A shop states the price first, and the conditions under which it is lower afterwards.
  const from = landmarks.title ? page.positionOf(landmarks.title) : Number.POSITIVE_INFINITY;
  const first = judged.find(
    ({ price, own }) => price.position >= from && price.position - from < HALF_NEARNESS && !hasDoubt(own),
  );
  return judged
    .map(({ price, own }) => {
      const clues: Record<string, number | boolean> = { ...own, firstAfterTitle: price === first?.price };
      const score = Object.entries(WEIGHTS).reduce(
        (sum, [clue, weight]) => sum + weight * Number(clues[clue]),
        0,
      );
      return { ...price, score };
    })
    .sort((a, b) => b.score - a.score);
}
