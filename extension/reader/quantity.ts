import { fold } from "@/lib/base/text";
import { opening } from "@/lib/base/word-list";
import { isTotal } from "./cart-total";
import { asCounter, type Counter, isField, mayBeRead, QUANTITY_LABEL, QUANTITY_WORD } from "./counters";
import type { Offer } from "./declared/claim";
import { choiceAround, isInside, lineage, meeting, textOf } from "./dom";
import type { Surroundings } from "./other-products";
import type { Page } from "./page";
import { isFormerPrice, isSideAmount } from "./price-kinds";
import type { Price } from "./prices";
import { ADD_ON } from "./vocabulary";

const MAX_QUANTITY = 9999;
/** How far from the button, in the tree, a counter with no name may be. */
const MAX_UNNAMED_STEPS = 4;
const EACH = opening("each, ea, (/|per) ?(item|unit|piece|ticket)");
const QUANTITY_TEXT = new RegExp(
  String.raw`${QUANTITY_WORD}\.? ?:? ?(\d{1,3})\b|× ?(\d{1,3})(?: |$)|(?:^| )(\d{1,3}) ?×|^(\d{1,3}) ?x `,
);

function toQuantity(text: string | undefined): number {
  const quantity = Number(text);
  return Number.isInteger(quantity) && quantity > 0 ? Math.min(quantity, MAX_QUANTITY) : 1;
}

export const countersIn = (elements: Element[]): Counter[] =>
  elements.flatMap((element) => asCounter(element) ?? []);

/** What a table's row has in the column that is headed "Qty". */
function countInColumn(row: Element): string | undefined {
  const headings = [...(row.closest("table")?.querySelector("tr")?.children ?? [])];
  const cell = row.children[headings.findIndex((heading) => QUANTITY_LABEL.test(fold(textOf(heading))))];
  if (!cell || row.localName !== "tr" || row.children.length !== headings.length) return undefined;
  return [...cell.querySelectorAll("*")].find(mayBeRead)?.value ?? /^\d+/.exec(textOf(cell))?.[0];
}

export function quantityInRow(row: Element): number {
  const [counter] = countersIn([...row.querySelectorAll("*")]);
  const written = QUANTITY_TEXT.exec(fold(textOf(row)))
    ?.slice(1)
    .find(Boolean);
  return toQuantity(counter?.count ?? countInColumn(row) ?? written);
}

/** The counter nearest to a product's button, short of any that belongs to another product or to a cart. */
export function quantityFor(
  button: Element,
  tile: Element | null,
  page: Page,
  around: Surroundings,
  counters = countersIn(page.elements),
): number {
  const own = lineage(button);
  const cartButtons = page.buyControls.filter(({ step }) => step === "checkout" || step === "order");
  const isInCart = (element: Element) =>
    lineage(element).some(
      (box) => !own.includes(box) && cartButtons.some((each) => isInside(each.element, box)),
    );
  const isHidden = ({ element }: Counter) =>
    element.matches('[type="hidden"]') || page.looks.isHidden(element);
  function isUsed(counter: Counter): boolean {
    const { element, isNamed } = counter;
    // A script may keep the count in a hidden field, but only the button's own form sends it.
    if (isHidden(counter)) return isField(element) && element.form !== null && own.includes(element.form);
    if (!isNamed && meeting(element, button).steps > MAX_UNNAMED_STEPS) return false;
    return !isInCart(element) && !around.otherProductAround(element, button);
  }

  const used = counters.filter(isUsed);
  for (const box of tile ? own.slice(0, own.indexOf(tile) + 1) : [...own, page.document.body]) {
    const inBox = used.filter(({ element }) => isInside(element, box));
    const counter = inBox.find((each) => !isHidden(each)) ?? inBox[0];
    if (counter) return toQuantity(counter.count);
  }
  return 1;
}

/** A page may multiply the price as the quantity changes: "$25.00", and then "Add to cart · $300.00". */
export function priceOfOne(price: Offer, quantity: number, declared: Offer[], page: Page): Offer {
  if (quantity === 1 || declared.some(({ mills }) => mills === price.mills)) return price;
  const makesIt = ({ mills }: Offer) => mills * quantity === price.mills;
  const isShownAsSum = page.prices.some(
    (each) =>
      each.mills === price.mills &&
      (isTotal(each, page) || page.buyControls.some(({ element }) => isInside(each.element, element))),
  );
  const isOwn = (each: Price) =>
    !isSideAmount(each) &&
    !ADD_ON.test(each.before) &&
    !choiceAround(each.element) &&
    !isFormerPrice(each, page);
  const one =
    declared.find(makesIt) ??
    page.prices.filter(makesIt).find((each) => EACH.test(each.after) || (isShownAsSum && isOwn(each)));
  return one ? { ...price, mills: one.mills } : price;
}
