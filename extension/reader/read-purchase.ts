import { millsToDecimal } from "@/lib/base/money";
import { fold } from "@/lib/base/text";
import { type BuyControl, isCommitment } from "./buy-controls";
import { isCartPage, isHeadedCart, readCart } from "./cart";
import { offerOf, readCommitment } from "./commitment";
import { resolveCurrency } from "./currency";
import { type Surroundings, surroundingsOf } from "./other-products";
import { addressOf, type Page, surveyPage } from "./page";
import { type ProductReading, readProduct } from "./product";
import { countersIn } from "./quantity";
import { OutOfTime } from "./time-limit";
import { URGENCY } from "./vocabulary";

/** What a click would buy. Prices are decimal strings. */
export interface Reading {
  product: string | null;
  /** The price of one product, or a cart's total. */
  price: string | null;
  currency: string | null;
  /** How many of the product, and its page. */
  quantity: number;
  url: string | null;
  /** The lines of a cart, each with the price of one. Null on a product's page. */
  items: { name: string; price: string; quantity: number; url: string | null }[] | null;
  /** Whether the shop is pressing: "only 2 left", "ends tonight". */
  isUrgent: boolean;
}

type Purchase = Partial<Reading>;

const NOTHING: Reading = {
  product: null,
  price: null,
  currency: null,
  quantity: 1,
  url: null,
  items: null,
  isUrgent: false,
};
const NAMED_LINES = 3;
const MAX_SLOGAN_LENGTH = 120;

export function describeCart(names: string[]): string {
  const rest = names.length - NAMED_LINES;
  return names.slice(0, NAMED_LINES).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

function asCart(page: Page, around: Surroundings, button: Element | null): Purchase | null {
  const cart = readCart(page, around, button);
  if (!cart) return null;
  const currency = resolveCurrency(cart.total.currency, [], page);
  const shop = addressOf(page.document)?.hostname.replace(/^www\./, "");
  return {
    product:
      describeCart(cart.lines.map((line) => line.name)) || (shop ? `An order from ${shop}` : "An order"),
    price: millsToDecimal(cart.total.mills, currency),
    currency,
    items: cart.lines.map(({ mills, ...line }) => ({
      ...line,
      price: millsToDecimal(mills, currency),
    })),
  };
}

function asProduct(page: Page, product: ProductReading | null): Purchase | null {
  if (!product) return null;
  const { name, price, offers, quantity, url } = product;
  const currency = price && resolveCurrency(price.currency, offers, page);
  return { product: name, price: price && millsToDecimal(price.mills, currency), currency, quantity, url };
}

function readEither(page: Page, clicked: BuyControl | undefined): Purchase | null {
  const around = surroundingsOf(page);
  const button = clicked?.element ?? null;
  if (clicked?.step === "checkout" || clicked?.step === "order") return asCart(page, around, button);
  const offer = clicked && isCommitment(clicked) ? offerOf(clicked, page, around) : undefined;
  if (offer === null) return null;

  // In several languages a checkout's last button says "Buy now".
  const cart = clicked?.step !== "add" && isCartPage(page) ? asCart(page, around, button) : null;
  // A quantity and a subtotal, with no rows, are one product's.
  const isProduct = () => !isHeadedCart(page) && countersIn(page.elements).some(({ isNamed }) => isNamed);
  // The checkout of a trial asks for nothing today.
  const isTrial = offer && Number(cart?.price) === 0;
  if (cart && !isTrial && (cart.items?.length || !isProduct())) return cart;
  const product = asProduct(
    page,
    clicked && offer ? readCommitment(clicked, offer, page, around) : readProduct(page, around, button),
  );
  return product?.price ? product : (cart ?? product);
}

const showsUrgency = ({ lines, looks }: Page): boolean =>
  lines.some(
    ({ text, element }) =>
      text.length <= MAX_SLOGAN_LENGTH && URGENCY.test(fold(text)) && !looks.isHidden(element),
  );

/**
 * Reads a product's page, a cart or a checkout. Without a click, it reads what the page is mainly about.
 * A page that is not read by the deadline counts as one with no price.
 */
export function readPurchase(
  document: Document,
  clicked?: BuyControl,
  deadline = Number.POSITIVE_INFINITY,
): Reading {
  try {
    const page = surveyPage(document, deadline);
    return { ...NOTHING, ...readEither(page, clicked), isUrgent: showsUrgency(page) };
  } catch (error) {
    if (error instanceof OutOfTime) return NOTHING;
    throw error;
  }
}
