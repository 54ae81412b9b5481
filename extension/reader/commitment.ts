// "Book now", "Reserve", "Subscribe" and "Place bid" often cost nothing. They count only with a price of their own.
import { findFigures } from "@/lib/base/amounts";
import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import type { BuyControl } from "./buy-controls";
import { findTotal } from "./cart-total";
import { isInside, lineage, textOf } from "./dom";
import type { Surroundings } from "./other-products";
import type { Page } from "./page";
import { isFormerPrice, isSideAmount } from "./price-kinds";
import type { Price } from "./prices";
import { type ProductReading, readProduct } from "./product";
import { isFieldNamed } from "./quantity";
import { rankPrices } from "./rank-prices";

const SUBSCRIBING = phrases("subscri*, abonn*, suscrib*, assin*, abbonati");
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
/** A name or two, and the address. */
const MAX_SIGN_UP_FIELDS = 3;
/** More than this, with no total, is a menu or a list, and none of them is the button's. */
const MAX_OWN_PRICES = 4;

const isRecurring = ({ before, after }: Price) => RECURRING.test(after) || RECURRING.test(before);
const isDeposit = ({ before, after }: Price) => PAID_AHEAD.test(`${before} ${after}`);
const saysFree = (box: Element) => FREE_OF_CHARGE.test(fold(textOf(box)));

const asksOnlyForAddress = (box: Element) =>
  box.querySelector('input:is([type="email"], [name*="email" i], [placeholder*="email" i])') !== null &&
  box.querySelectorAll(TYPED_FIELD).length <= MAX_SIGN_UP_FIELDS;

/** The price that a button commits to, and the smallest box that holds them both. Null if it has none. */
export function offerOf({ element: button, label }: BuyControl, page: Page, around: Surroundings) {
  const candidates = page.prices.filter(
    (price) =>
      price.mills > 0 &&
      !price.isNegative &&
      (!isSideAmount(price) || isRecurring(price) || isDeposit(price)) &&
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
  if (SUBSCRIBING.test(label)) {
    const isSignUp = (each: Element) => asksOnlyForAddress(each) || saysFree(each);
    const recurs = prices.some(isRecurring);
    // Beside a plan's price, only a box that says so is a newsletter's. A plan asks for an address too.
    if (recurs ? unpriced.some(saysFree) : unpriced.some(isSignUp) || (!certain && isSignUp(box)))
      return null;
    // One word alone is also how a channel or a blog is followed.
    if (!recurs && !certain && !label.includes(" ")) return null;
  } else if (!certain && saysFree(box)) return null;

  if (!certain && new Set(prices.map(({ mills }) => mills)).size > MAX_OWN_PRICES) return null;
  const price = certain ?? rankPrices(prices, page, around, { title: null, button, offers: [] })[0];
  return price ? { box, price } : null;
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
  { box, price }: NonNullable<ReturnType<typeof offerOf>>,
  page: Page,
  around: Surroundings,
): ProductReading | null {
  const hasRivals = page.buyControls.some(
    ({ label, element }) => label === clicked.label && !isInside(element, box),
  );
  const heading = hasRivals ? box.querySelector("h2, h3, h4") : null;
  const whole = readProduct(page, around, null);
  const name = [...new Set([heading && textOf(heading), whole?.name])].filter(Boolean).join(", ");
  const mills = Math.max(price.mills, BIDDING.test(clicked.label) ? typedBid(page) : 0);
  return name ? { name, price: { ...price, mills }, offers: [], quantity: 1, url: whole?.url ?? null } : null;
}
