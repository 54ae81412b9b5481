// "Book now", "Reserve", "Subscribe", "Start free trial" and "Place bid" often cost nothing. They count only with a price of their own.
import { findFigures } from "@/lib/base/amounts";
import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import { type BuyControl, isCommitment } from "./buy-controls";
import { findTotal } from "./cart-total";
import { isFieldNamed } from "./counters";
import { isInside, lineage, perElement, runsOf, textOf } from "./dom";
import type { Surroundings } from "./other-products";
import type { Page } from "./page";
import { isFormerPrice, isSideAmount } from "./price-kinds";
import type { Price } from "./prices";
import { type ProductReading, readProduct } from "./product";
import { countersIn, priceOfOne, quantityFor } from "./quantity";
import { rankPrices } from "./rank-prices";

const SUBSCRIBING = phrases("subscri*, abonn*, suscrib*, assin*, abbonati");
const TRIAL = phrases("trial, try, testen");
/** Such a trial ends by itself. */
const NO_CARD = phrases("no (credit |debit )?card, no payment (details|info*), without a (credit )?card");
const SUBSCRIPTION = phrases("subscription, membership, abonnement, suscripcion, assinatura, abbonamento");
const BIDDING = phrases("bid, maxbid, bieten, gebot, encherir, enchere, pujar, puja");
const RECURRING = phrases(`
  (/|per|a|each|every|pro|par|por|al) ?(mo|mth|month|yr|year|wk|week|monat|jahr|mois|an|mes|mese|ano|anno),
  monthly, yearly, annually, mtl`);
const FREE_OF_CHARGE = phrases(`
  newsletter, mailing list, your inbox, (a|your) table, table (for|reservation|booking), party size, diners,
  (einen )?tisch, une table, (una )?mesa, un tavolo, free (reservation|consultation|call|demo)`);
const PAID_AHEAD = phrases("deposit, prepa*, anzahlung, acompte");
const SITE_FRAME = ":is(header, footer, nav):not(:is(main, article, section, li) *)";
const TYPED_FIELD = 'input:not([type="hidden"], [type="submit"], [type="checkbox"], [type="radio"])';
const ADDRESS_FIELD = 'input:is([type="email"], [name*="email" i], [placeholder*="email" i])';
const SUBMIT = 'button, [type="submit"]';
/** A name or two, and the address. */
const MAX_SIGN_UP_FIELDS = 3;
/** More than this, with no total, is a menu or a list, and none of them is the button's. */
const MAX_OWN_PRICES = 4;

const isRecurring = ({ before, after }: Price) => RECURRING.test(after) || RECURRING.test(before);
/** A price that stands alone, and not in a sentence. */
const isTag = ({ text }: Price) => !/\p{L}{4}/u.test(text);
const isDeposit = ({ before, after }: Price) => PAID_AHEAD.test(`${before} ${after}`);

/** Tells what the boxes around a button say of it. The site's footer, or a form with another button, is not about it. */
function contextOf(button: Element) {
  const own = lineage(button);
  const isApart = perElement(
    (part) =>
      !own.includes(part) &&
      (part.matches(SITE_FRAME) ||
        (part.querySelector(TYPED_FIELD) !== null && part.querySelector(SUBMIT) !== null)),
  );
  const isOwn = (element: Element) => !lineage(element).some(isApart);
  const fieldsIn = (box: Element, kind: string) => [...box.querySelectorAll(kind)].filter(isOwn).length;
  const ownRuns = (box: Element) => runsOf(box).filter(({ element }) => isOwn(element));
  return {
    says: (words: RegExp) => (box: Element) => ownRuns(box).some(({ text }) => words.test(fold(text))),
    hasOwnWords: (box: Element) => ownRuns(box).some(({ element }) => !element.closest(`label, ${SUBMIT}`)),
    asksOnlyForAddress: (box: Element) =>
      fieldsIn(box, ADDRESS_FIELD) > 0 && fieldsIn(box, TYPED_FIELD) <= MAX_SIGN_UP_FIELDS,
  };
}

/** The page is headed as a subscription, and has no other way to buy it. */
const sellsSubscription = ({ elements, buyControls }: Page) =>
  buyControls.every(isCommitment) &&
  elements.some((element) => element.localName === "h1" && SUBSCRIPTION.test(fold(textOf(element))));

/** `box` is the smallest around a button that holds prices, and `unpriced` are those around the button within it. */
interface Setting {
  box: Element;
  unpriced: Element[];
  prices: Price[];
  isCertain: boolean;
}

/** Whether "Subscribe" starts a paid plan, and does not join a mailing list or follow a channel. */
function subscribesToPlan(
  { element, label }: BuyControl,
  { box, unpriced, prices, isCertain }: Setting,
  page: Page,
) {
  const { says, hasOwnWords, asksOnlyForAddress } = contextOf(element);
  const sellsGoods = page.buyControls.some((other) => !isCommitment(other) && isInside(other.element, box));
  const recurs = prices.some(isRecurring) || sellsSubscription(page);
  // A plan asks for an address too, but its form has no pitch of its own and stands beside no other way to buy.
  const isSignUp = (each: Element) =>
    says(FREE_OF_CHARGE)(each) || (asksOnlyForAddress(each) && (!recurs || sellsGoods || hasOwnWords(each)));
  if (unpriced.some(isSignUp) || (!recurs && !isCertain && isSignUp(box))) return false;
  if (isCertain || label.includes(" ")) return true;
  // One word alone needs a plan's price to lead up to it.
  const leading = prices.filter(({ position }) => position < page.positionOf(element));
  return leading.some((price) => isRecurring(price) || (!sellsGoods && (recurs || isTag(price))));
}

/** The price that a button commits to, and the smallest box that holds them both. Null if it has none. */
export function offerOf(clicked: BuyControl, page: Page, around: Surroundings) {
  const { element: button, label } = clicked;
  const isTrial = TRIAL.test(label);
  const candidates = page.prices.filter(
    (price) =>
      price.mills > 0 &&
      !price.isNegative &&
      // A trial commits to what is charged after it.
      (isRecurring(price) || (!isTrial && (!isSideAmount(price) || isDeposit(price)))) &&
      !(SUBSCRIBING.test(label) && price.element.closest("h1") && !isRecurring(price)) &&
      !page.looks.isHidden(price.lead) &&
      !around.otherProductAround(price.element, button) &&
      !isFormerPrice(price, page),
  );
  const boxes = [...lineage(button), page.document.body];
  const depth = boxes.findIndex((box) => candidates.some((price) => isInside(price.element, box)));
  const box = boxes[depth];
  const unpriced = boxes.slice(0, depth);
  if (!box || unpriced.some((each) => each.matches(SITE_FRAME))) return null;

  const prices = candidates.filter((price) => isInside(price.element, box));
  const certain = findTotal(prices, page, button) ?? prices.find(isDeposit);
  const { says } = contextOf(button);
  const isPaid = SUBSCRIBING.test(label)
    ? subscribesToPlan(clicked, { box, unpriced, prices, isCertain: certain !== undefined }, page)
    : certain || !says(isTrial ? NO_CARD : FREE_OF_CHARGE)(box);
  if (!isPaid) return null;

  if (!certain && new Set(prices.map(({ mills }) => mills)).size > MAX_OWN_PRICES) return null;
  const price = certain ?? rankPrices(prices, page, around, { title: null, button, offers: [] })[0];
  return price ? { box, price, isWhole: price === certain } : null;
}

/** A bid is for what the bidder typed, if that is more than the page shows. */
function typedBid(page: Page): number {
  const fields = page.elements.filter((element) => isFieldNamed(element, BIDDING));
  const field = fields.find((each) => each.type !== "hidden" && !page.looks.isHidden(each));
  return findFigures(field?.value ?? "")[0] ?? 0;
}

/** One of several rooms or plans goes by its own heading, and then the page's. */
export function readCommitment(
  clicked: BuyControl,
  { box, price, isWhole }: NonNullable<ReturnType<typeof offerOf>>,
  page: Page,
  around: Surroundings,
): ProductReading | null {
  const hasRivals = page.buyControls.some(
    ({ label, element }) => label === clicked.label && !isInside(element, box),
  );
  const heading = hasRivals ? box.querySelector("h2, h3, h4") : null;
  const whole = readProduct(page, around, null);
  const name = [...new Set([heading && textOf(heading), whole?.name])].filter(Boolean).join(", ");
  if (!name) return null;

  const mills = Math.max(price.mills, clicked.step === "bid" ? typedBid(page) : 0);
  // Guests and nights have steppers too, and do not always multiply a price.
  const counters = isWhole ? [] : countersIn(page.elements).filter(({ isNamed }) => isNamed);
  const quantity = quantityFor(clicked.element, hasRivals ? box : null, page, around, counters);
  const one = priceOfOne({ ...price, mills }, quantity, [], page);
  return { name, price: one, offers: [], quantity, url: whole?.url ?? null };
}
