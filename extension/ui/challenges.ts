import { squash } from "@/lib/base/text";
import type { Action } from "@/lib/features/checkout/contract";
import { el } from "./elements";

export type Intervention = Exclude<Action, "NONE">;

/**
 * Builds what stands between the user and "Buy anyway". It calls `allow` whenever buying becomes possible or
 * stops being so.
 */
type Challenge = (allow: (isAllowed: boolean) => void) => HTMLElement;

const COOLDOWN_SECONDS = 10;
const SENTENCE = "I have thought about this and I want it";

function countdown(allow: (isAllowed: boolean) => void): HTMLElement {
  const endsAt = performance.now() + COOLDOWN_SECONDS * 1000;
  const figure = el("span", { class: "count", role: "timer" });
  const bar = el("progress", { max: String(COOLDOWN_SECONDS), "aria-hidden": "true" });
  // Said at the start and the end. Every second would drown out the evidence.
  const status = el("p", { role: "status" }, "You can buy it after a short wait.");

  function tick() {
    const left = Math.max(0, (endsAt - performance.now()) / 1000);
    figure.textContent = String(Math.ceil(left));
    bar.value = COOLDOWN_SECONDS - left;
    allow(left === 0);
    if (left > 0) setTimeout(tick, 100);
    else status.textContent = "The wait is over. It is your call.";
  }
  tick();
  return el("div", { class: "challenge row" }, figure, el("div", { class: "grow" }, status, bar));
}

function typedSentence(allow: (isAllowed: boolean) => void): HTMLElement {
  const field = el("input", { id: "sentence", type: "text", autocomplete: "off", spellcheck: "false" });
  field.addEventListener("input", () => allow(squash(field.value) === squash(SENTENCE)));
  allow(false);
  const label = el("label", { for: "sentence" }, "To buy it, type ", el("q", { class: "strong" }, SENTENCE));
  return el("div", { class: "challenge" }, label, field);
}

export const CHALLENGES: Record<Intervention, Challenge> = {
  MIRROR: () => el("p", { class: "challenge" }, "Will you still want this next week?"),
  COOLDOWN: countdown,
  PHRASE: typedSentence,
};
