import { fold } from "@/lib/purchases/text/phrases";
import { nameInBox } from "./box-name";
import { isInside, lineage, meeting, textOf } from "./dom";
import type { Surroundings } from "./other-products";
import type { Page } from "./page";
import type { Price } from "./prices";
import { isFormerPrice, isSideAmount } from "./rank-prices";
import { CART_HEADING, NOT_THE_TOTAL, SUMMARY_LABEL, TOTAL_LABELS } from "./vocabulary";

export interface CartLine {
  name: string;
  quantity: number;
  /** The price of one, in thousandths. */
  mills: number;
}

export interface CartReading {
  total: Price;
  lines: CartLine[];
}

const MAX_LABEL_LENGTH = 50;
/** How many boxes out from its price a row may reach. */
const MAX_ROW_DEPTH = 7;
const QUANTITY_FIELD = ["name", "id", "class", "aria-label"]
  .flatMap((attribute) => ["qty", "quant", "updates"].map((word) => `[${attribute}*="${word}" i]`))
  .join(",");
const QUANTITY_TEXT =
  /(?:qty|quantity|menge|anzahl|quantite|cantidad|aantal)\.?:? ?(\d{1,3})\b|(?:^| )× ?(\d{1,3})(?: |$)|^(\d{1,3}) ?[x×] /;

/** The words that a row of the summary starts with. A currency code may stand between them and the figure. */
function labelOf(price: Price, page: Page): string {
  if (/\p{L}{4}|[\p{sc=Han}]/u.test(price.before) && totalRank(price.before) >= 0) return price.before;
  const index = page.lines.findIndex((line) => line.position === price.position);
  const earlier = page.lines.slice(Math.max(0, index - 2), index).reverse();
  const label = earlier.find(
    (line) => /^\p{L}/u.test(line.text) && !/^(?:[A-Z]{3}$|in[ck]l)/.test(line.text),
  );
  const isClose =
    label && label.text.length <= MAX_LABEL_LENGTH && meeting(label.element, price.element).steps <= 4;
  const isTaken =
    label &&
    page.prices.some(
      (other) =>
        other.position >= label.position &&
        other.position < price.position &&
        !page.looks.isStruck(other.lead),
    );
  return price.before && fold(price.text).startsWith(price.before)
    ? price.before
    : isClose && !isTaken
      ? fold(label.text)
      : "";
}

const totalRank = (label: string) => TOTAL_LABELS.findIndex((wording) => wording.test(label));

/** The strongest label wins, and of equals the last, since a summary works downwards. */
function findTotal(prices: Price[], page: Page, button: Element | null): Price | undefined {
  const [best] = prices
    .map((price) => ({ price, label: labelOf(price, page) }))
    .filter(({ label }) => totalRank(label) >= 0 && !NOT_THE_TOTAL.test(label))
    .sort((a, b) => totalRank(a.label) - totalRank(b.label) || b.price.position - a.price.position);
  return best?.price ?? prices.find((price) => button && isInside(price.element, button));
}

/** Only a field that is named as a quantity is ever read. */
function quantityIn(row: Element): number {
  const fields = [...row.querySelectorAll("input"), ...row.querySelectorAll("select")];
  const field = fields.find(
    (each) => each.matches(QUANTITY_FIELD) && !each.matches('[type="password"], [autocomplete^="cc-"]'),
  );
  const written = QUANTITY_TEXT.exec(fold(textOf(row)))
    ?.slice(1)
    .find(Boolean);
  const quantity = Number(field?.value ?? written);
  return Number.isInteger(quantity) && quantity > 0 && quantity < 1000 ? quantity : 1;
}

function findLines(prices: Price[], total: Price, page: Page): CartLine[] {
  const rows = new Map<Element, { name: string; amounts: number[] }>();
  for (const price of prices) {
    const row = lineage(price.element)
      .slice(0, MAX_ROW_DEPTH)
      .find((box) => !isInside(total.element, box) && nameInBox(box, page));
    const name = row && nameInBox(row, page)?.text;
    if (!row || !name || totalRank(fold(name)) >= 0 || SUMMARY_LABEL.test(fold(name))) continue;
    rows.set(row, { name, amounts: [...(rows.get(row)?.amounts ?? []), price.mills] });
  }
  const lines = [...rows].map(([row, { name, amounts }]) => ({ name, amounts, quantity: quantityIn(row) }));
  // A row with one figure shows either the price of one or the row's sum. The cart's own sums tell which.
  const ifEach = lines.reduce((sum, { amounts, quantity }) => sum + Math.min(...amounts) * quantity, 0);
  const showsEach = prices.some((price) => price.mills === ifEach) || ifEach <= total.mills;
  return lines.map(({ name, quantity, amounts }) => {
    const least = Math.min(...amounts);
    return {
      name,
      quantity,
      mills: showsEach || least < Math.max(...amounts) ? least : Math.round(least / quantity),
    };
  });
}

export const isCartPage = (page: Page): boolean =>
  page.elements.some((element) => element.localName === "h1" && CART_HEADING.test(fold(textOf(element)))) ||
  CART_HEADING.test(fold(page.document.title)) ||
  (page.buyControls.some(({ step }) => step === "order") &&
    !page.buyControls.some(({ step }) => step === "add"));

/** Reads outwards from the button, so that a cart in a drawer is not mixed with the page behind it. */
export function readCart(page: Page, around: Surroundings, button: Element | null): CartReading | null {
  const prices = page.prices.filter(
    (price) =>
      price.mills > 0 &&
      !price.isNegative &&
      !page.looks.isHidden(price.lead) &&
      !around.shelfAround(price.element, button) &&
      !isFormerPrice(price, page),
  );
  let reading: CartReading | null = null;
  for (const box of [...(button ? lineage(button) : []), page.document.body]) {
    const inBox = prices.filter((price) => isInside(price.element, box));
    const total = findTotal(inBox, page, button);
    if (!total) continue;
    const charges = inBox.filter(
      (price) => !isSideAmount(price) || price.before.endsWith("x") || price.before.endsWith("×"),
    );
    reading = { total, lines: findLines(charges, total, page) };
    if (reading.lines.length > 0) break;
  }
  return reading;
}
