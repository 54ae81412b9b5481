import { asBuyControl, type BuyControl } from "../reader/buy-controls";
import { isElement } from "../reader/dom";
import { showToast } from "../ui/toast";

/** Null leaves the click alone. A promise holds it, and says whether it goes through after all. */
export type Review = (control: BuyControl) => Promise<boolean> | null;

export function controlIn(path: EventTarget[]): BuyControl | undefined {
  return path
    .filter(isElement)
    .map(asBuyControl)
    .find((control) => control !== null);
}

/** The browser will refuse to send such a form, so nothing is being bought yet. */
function submitsInvalidForm({ element }: BuyControl): boolean {
  if (!(element instanceof HTMLButtonElement || element instanceof HTMLInputElement)) return false;
  const { form, type, formNoValidate } = element;
  return (
    type === "submit" && form !== null && !form.noValidate && !formNoValidate && form.matches(":invalid")
  );
}

/** A single-page shop may have drawn its button anew meanwhile. It is found again only if there is no doubt. */
function findAgain({ element, label }: BuyControl): Element | undefined {
  const alike = [...document.querySelectorAll(element.localName)].filter(
    (each) => each.id === element.id && asBuyControl(each)?.label === label,
  );
  return alike.length === 1 ? alike[0] : undefined;
}

function cancel(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Holds a buy click until `review` settles, and then repeats it exactly once, or not at all. */
export function guardBuyClicks(review: Review): void {
  let isHolding = false;
  let lastHeld: BuyControl | undefined;

  async function hold(event: MouseEvent, control: BuyControl, verdict: Promise<boolean>) {
    const [target] = event.composedPath().filter(isElement);
    const path = location.pathname;
    const repeat = new MouseEvent("click", event);
    cancel(event);
    isHolding = true;
    lastHeld = control;
    // A fault of ours must never cost the shopper the click.
    const goesThrough = await verdict.catch(() => true);
    isHolding = false;
    if (!goesThrough) return;

    const button = [target, control.element].find((each) => each?.isConnected) ?? findAgain(control);
    // At another address the same button may buy something else, and a disabled one would lose the click unseen.
    if (button && location.pathname === path && !button.closest("button:disabled, input:disabled"))
      button.dispatchEvent(repeat);
    else showToast("The page changed. Press its button again to go on.");
  }

  function onClick(event: MouseEvent) {
    // The repeated click is untrusted, and so is any that the shop's own script makes.
    const control = event.isTrusted ? controlIn(event.composedPath()) : undefined;
    if (!control) return;
    // A shop disables its button on the first click. While that click is held it cannot, so we do.
    const isSecondOfDouble = event.detail > 1 && lastHeld?.label === control.label;
    if (isHolding || isSecondOfDouble) return cancel(event);

    lastHeld = undefined;
    const verdict = submitsInvalidForm(control) ? null : review(control);
    if (verdict) void hold(event, control, verdict);
  }

  addEventListener("click", onClick, { capture: true });
}
