import type { Brand } from "@/lib/catalog/loyalty/programs";
import type { CardOffer } from "../messages";
import { button, el, orb, privateText } from "../ui/elements";
import { mountOverlay } from "../ui/overlay";
import { askWorker } from "./ask-worker";
import { findNumberField } from "./number-field";

function fill(field: HTMLInputElement, number: string): void {
  field.focus();
  field.value = number;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

function showCard({ programName, tier, lastDigits }: CardOffer, brand: Brand): () => void {
  let lastFocused: EventTarget | null = document.activeElement;
  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement) lastFocused = target;
  });

  const status = el("p", { class: "note", role: "status" });
  async function use(act: (number: string) => Promise<string> | string) {
    const number = await askWorker({ type: "number" });
    status.textContent = number ? await act(number) : "Keepsake cannot be reached.";
  }
  const copy = (number: string) =>
    navigator.clipboard.writeText(number).then(
      () => "Copied.",
      () => "This page does not allow copying.",
    );
  function fillIn(number: string) {
    const field = findNumberField(document, brand, lastFocused);
    if (!field) return "No field here is clearly for this number. Copy it instead.";
    if (field.value === number) return "It is filled in already.";
    if (field.value.trim() !== "") return "That field has something in it. Clear it, or copy the number.";
    fill(field, number);
    return "Filled in.";
  }

  const { root, remove } = mountOverlay();
  root.append(
    el(
      "section",
      { class: "panel loyalty", "aria-label": "Your membership, from Keepsake" },
      el(
        "div",
        { class: "row" },
        orb(),
        el(
          "div",
          { class: "grow" },
          privateText("p", programName, "strong"),
          privateText("p", [tier, `ending in ${lastDigits}`].filter(Boolean).join(" · "), "note"),
        ),
        button("×", { class: "ghost icon", "aria-label": "Dismiss" }, remove),
      ),
      el(
        "div",
        { class: "row even" },
        button("Fill in", { class: "primary" }, () => use(fillIn)),
        button("Copy number", {}, () => use(copy)),
      ),
      status,
    ),
  );
  return remove;
}

/** Offers the user's membership, if they have one, in a corner of the program's site. */
export function offerCard(brand: Brand) {
  const shown = askWorker({ type: "card" }).then((card) => card && showCard(card, brand));
  return { withdraw: () => void shown.then((remove) => remove?.()) };
}
