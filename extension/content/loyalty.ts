import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import type { CardOffer } from "../messages";
import { button, el, orb, privateText } from "../ui/elements";
import { mountOverlay } from "../ui/overlay";
import { askWorker } from "./ask-worker";

const NUMBER_FIELD = phrases(`
  member*, loyalty*, rewards?, honors, bonvoy, world of hyatt, privileges, frequent guest, mitglied*, fidelite, socio`);
const SECRET_FIELD = phrases(
  "password, passcode, pin, cvv, cvc, credit, debit, payment, cc, (last|first|full) name, surname",
);
const TYPED_IN = new Set(["text", "tel", "number"]);

function wordsAbout(field: HTMLInputElement): string {
  const labels = [...(field.labels ?? [])].map((label) => label.textContent);
  const words = [field.name, field.id, field.placeholder, field.ariaLabel, field.autocomplete, ...labels];
  return fold(words.join(" ").replace(/([a-z])([A-Z])/g, "$1 $2"));
}

/** The field that the user was last in, if it asks for the number, else the first one that does. */
function findNumberField(lastFocused: EventTarget | null): HTMLInputElement | undefined {
  const fields = [...document.querySelectorAll("input")].filter((field) => {
    if (!TYPED_IN.has(field.type) || field.disabled || field.readOnly || !field.checkVisibility())
      return false;
    const words = wordsAbout(field);
    return NUMBER_FIELD.test(words) && !SECRET_FIELD.test(words);
  });
  return fields.find((field) => field === lastFocused) ?? fields[0];
}

function fill(field: HTMLInputElement, number: string): void {
  field.focus();
  field.value = number;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

function showCard({ programName, tier, lastDigits }: CardOffer): () => void {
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
    const field = findNumberField(lastFocused);
    if (field) fill(field, number);
    return field ? "Filled in." : "No field on this page asks for it. Copy it instead.";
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
export function offerCard() {
  const shown = askWorker({ type: "card" }).then((card) => card && showCard(card));
  return { withdraw: () => void shown.then((remove) => remove?.()) };
}
