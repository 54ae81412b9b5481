// The fields and steppers in which a shopper says how many. Of all that a person types, only these and a bid are read.
import { fold } from "@/lib/base/text";
import { anyOf, exactly, opening, phrases } from "@/lib/base/word-list";
import { textOf, tidy } from "./dom";

type Field = HTMLInputElement | HTMLSelectElement;

export interface Counter {
  element: Element;
  count: string;
  /** The page calls it a quantity. A bare stepper may also count guests, or zoom a picture. */
  isNamed: boolean;
}

const WORDS = "qty, quantity, menge, anzahl, quantité, quantità, quantidade, cantidad, aantal";
export const QUANTITY_WORD = anyOf(WORDS);
export const QUANTITY_LABEL = opening(WORDS);
const ONLY_LABEL = exactly(WORDS);
/** Shopify calls a cart's fields "updates[]". */
const COUNTER_NAME = new RegExp(String.raw`updates\[|${QUANTITY_WORD}`);
const BOUND_NAME = phrases("min, minimum, max, maximum, step, increment, stock, available, inventory");
const MENU_TEXT = new RegExp(String.raw`^${QUANTITY_WORD}\.? ?:? ?(\d{1,4})\D{0,3}$`);
const PLUS = /^\+|increase|increment|plus/i;

const SECRET_FIELD = '[type="password"], [autocomplete*="cc-"], [autocomplete*="password"]';
const NOT_A_COUNT =
  '[type="button"], [type="submit"], [type="email"], [type="checkbox"], [type="radio"]:not(:checked)';
const BARE_NUMBER = '[type="number"][min="1"]:not([name], [aria-label], [aria-labelledby], [placeholder])';
const BUTTON = 'button, [role="button"], [role="combobox"]';

export const isField = (element: Element): element is Field =>
  element.localName === "input" || element.localName === "select";

export const mayBeRead = (element: Element): element is Field =>
  isField(element) && !element.matches(`${SECRET_FIELD}, ${NOT_A_COUNT}`);

const namesOf = (element: Element, ...attributes: string[]) =>
  fold(
    attributes
      .map((attribute) => element.getAttribute(attribute))
      .join(" ")
      .replace(/([a-z])([A-Z])/g, "$1 $2"),
  );

const isCalled = (element: Element, name: RegExp) =>
  name.test(namesOf(element, "name", "id", "class", "aria-label"));

export const isFieldNamed = (element: Element, name: RegExp): element is Field =>
  mayBeRead(element) &&
  (isCalled(element, name) || [...(element.labels ?? [])].some((label) => name.test(fold(textOf(label)))));

const followsLabel = (element: Element) =>
  [element.previousSibling, element.previousElementSibling].some((node) =>
    ONLY_LABEL.test(fold(tidy(node?.textContent))),
  );

/** The button after an element that stands between a minus and a plus. */
function plusAfter({ previousElementSibling: before, nextElementSibling: after }: Element): Element | null {
  if (!before || !after?.matches(BUTTON) || !before.matches(BUTTON)) return null;
  return PLUS.test(tidy(after.textContent)) || isCalled(after, PLUS) ? after : null;
}

function fieldCounter(element: Field): Counter | null {
  // A class such as "min-w-10" says nothing of the field's meaning.
  if (BOUND_NAME.test(namesOf(element, "name", "id"))) return null;
  const isNamed = isFieldNamed(element, COUNTER_NAME) || followsLabel(element);
  const isBare = element.matches(BARE_NUMBER) && !element.labels?.length;
  return isNamed || isBare ? { element, count: element.value, isNamed } : null;
}

function stepperCounter(element: Element): Counter | null {
  const plus = plusAfter(element);
  const box = element.parentElement;
  if (!plus || !box) return null;
  const count = mayBeRead(element) ? element.value : textOf(element);
  const isNamed = [element, plus, box].some((each) => isCalled(each, COUNTER_NAME)) || followsLabel(box);
  return /^\d+$/.test(count) ? { element, count, isNamed } : null;
}

/** A control that a script draws: a spin button, or a menu that reads "Qty: 3". */
function drawnCounter(element: Element): Counter | null {
  const count = element.matches(BUTTON)
    ? MENU_TEXT.exec(fold(textOf(element)))?.[1]
    : element.role === "spinbutton" && isCalled(element, COUNTER_NAME) && element.ariaValueNow;
  return count ? { element, count, isNamed: true } : null;
}

export const asCounter = (element: Element): Counter | null =>
  (mayBeRead(element) ? fieldCounter(element) : drawnCounter(element)) ?? stepperCounter(element);
