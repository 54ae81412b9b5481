import { fold } from "@/lib/base/text";
import { opening, phrases } from "@/lib/base/word-list";
import { isInside, lineage, textOf } from "./dom";
import type { Surroundings } from "./other-products";
import type { Page } from "./page";

type Field = HTMLInputElement | HTMLSelectElement;

const MAX_QUANTITY = 9999;
const WORDS = [
  "qty",
  "quantity",
  "menge",
  "anzahl",
  "quantite",
  "quantita",
  "quantidade",
  "cantidad",
  "aantal",
];
const FIELD_NAME = new RegExp(`quant|updates|${WORDS.join("|")}`);
const BOUND_NAME = phrases("min, minimum, max, maximum, step, increment, stock, available, inventory");
const QUANTITY_TEXT = new RegExp(
  String.raw`(?:${WORDS.join("|")})\.? ?:? ?(\d{1,3})\b|× ?(\d{1,3})(?: |$)|(?:^| )(\d{1,3}) ?×|^(\d{1,3}) ?x `,
);
const SECRET_FIELD = '[type="password"], [autocomplete*="cc-"], [autocomplete*="password"]';
const NOT_A_COUNT = '[type="button"], [type="submit"], [type="checkbox"], [type="radio"]:not(:checked)';

export const QUANTITY_LABEL = opening(WORDS.join());

const isField = (element: Element): element is Field =>
  element.localName === "input" || element.localName === "select";

/** Of all that a person types, only a field that is called by such a name is ever read. */
export function isFieldNamed(element: Element, name: RegExp): element is Field {
  if (!isField(element) || element.matches(`${SECRET_FIELD}, ${NOT_A_COUNT}`)) return false;
  const names = ["name", "id", "class", "aria-label"].map((attribute) => element.getAttribute(attribute));
  const labels = [...(element.labels ?? [])].map(textOf);
  return name.test(fold([...names, ...labels].join(" ").replace(/([a-z])([A-Z])/g, "$1 $2")));
}

function isQuantityField(element: Element): element is Field {
  // A class such as "min-w-10" says nothing of the field's meaning.
  const name = `${element.getAttribute("name")} ${element.id}`.replace(/([a-z])([A-Z])/g, "$1 $2");
  return isFieldNamed(element, FIELD_NAME) && !BOUND_NAME.test(fold(name));
}

function toQuantity(text: string | undefined): number {
  const quantity = Number(text);
  return Number.isInteger(quantity) && quantity > 0 ? Math.min(quantity, MAX_QUANTITY) : 1;
}

export function quantityInRow(row: Element): number {
  const field = [...row.querySelectorAll("input"), ...row.querySelectorAll("select")].find(isQuantityField);
  const written = QUANTITY_TEXT.exec(fold(textOf(row)))
    ?.slice(1)
    .find(Boolean);
  return toQuantity(field?.value ?? written);
}

/** The field nearest to a product's button, short of any that belongs to another product or to a cart. */
export function quantityFor(button: Element, tile: Element | null, page: Page, around: Surroundings): number {
  const own = lineage(button);
  const cartButtons = page.buyControls.filter(({ step }) => step === "checkout" || step === "order");
  const isInCart = (field: Field) =>
    lineage(field).some(
      (box) => !own.includes(box) && cartButtons.some(({ element }) => isInside(element, box)),
    );
  // A script may keep the count in a hidden field, but only the button's own form sends it.
  const isUsed = (field: Field) =>
    field.type === "hidden" || page.looks.isHidden(field)
      ? field.form !== null && own.includes(field.form)
      : !isInCart(field) && !around.otherProductAround(field, button);

  const fields = page.elements.filter(isQuantityField).filter(isUsed);
  for (const box of tile ? own.slice(0, own.indexOf(tile) + 1) : [...own, page.document.body]) {
    const inBox = fields.filter((field) => isInside(field, box));
    const field = inBox.find(({ type }) => type !== "hidden") ?? inBox[0];
    if (field) return toQuantity(field.value);
  }
  return 1;
}
