import { fold } from "@/lib/base/text";
import type { Offer } from "./declared/claim";
import { choiceAround, isInside, lineage, meeting, textOf } from "./dom";
import type { Surroundings } from "./other-products";
import type { Page } from "./page";
import {
  boxNames,
  isFormerPrice,
  isInSettledRange,
  isSideAmount,
  isUndercut,
  NAMING_DEPTH,
} from "./price-kinds";
import type { Price } from "./prices";
import { ADD_ON, CURRENT_LABEL, CURRENT_NAME, PRICE_NAME, SIDE_AMOUNT_NAME } from "./vocabulary";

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

/** The distance, in runs of text, at which nearness counts half. */
const HALF_NEARNESS = 25;
const MAX_JUDGED = 120;
const SENTENCE_LENGTH = 60;
export interface RankedPrice extends Price {
  score: number;
}

interface Landmarks {
  title: Element | null;
  button: Element | null;
  offers: Offer[];
}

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
