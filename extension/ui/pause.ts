import { formatMoney, toMinor } from "@/lib/base/money";
import type { Evidence, Outcome } from "@/lib/features/checkout/contract";
import type { OpenPart } from "../passes/purchase";
import { CHALLENGES, type Intervention } from "./challenges";
import { button, el, orb, privateText } from "./elements";
import { factList } from "./facts";
import { mountOverlay } from "./overlay";

export interface Pause {
  action: Intervention;
  headline: string;
  evidence: Evidence[];
  /** Keepsake's address. Null in a trial, whose facts lead nowhere. */
  home: string | null;
  purchase: OpenPart;
}

function priceOf(cost: number, { currency }: OpenPart): string {
  return currency ? formatMoney({ minor: toMinor(cost.toFixed(3), currency), currency }) : cost.toFixed(2);
}

function buildDialog(
  { action, headline, evidence, home, purchase }: Pause,
  choose: (outcome: Outcome) => void,
) {
  // aria-disabled keeps the button in the tab order, where a screen reader finds out that it is there.
  const buy = button("Buy anyway", { class: "ghost" }, () => buy.ariaDisabled !== "true" && choose("bought"));
  const challenge = CHALLENGES[action]((isAllowed) => buy.setAttribute("aria-disabled", String(!isAllowed)));
  const heading = privateText("h2", headline);
  heading.id = "heading";
  heading.ariaLabel = headline;

  return el(
    "dialog",
    { class: "panel pause", "aria-labelledby": "heading", "aria-describedby": "purchase facts" },
    el("p", { class: "row wordmark" }, orb(), "Keepsake"),
    el(
      "div",
      { class: "reasons", tabindex: "0" },
      heading,
      el(
        "p",
        { id: "purchase", class: "row purchase" },
        el(
          "span",
          { class: "grow" },
          privateText("span", purchase.product, "clamp"),
          purchase.passedCost > 0 &&
            privateText(
              "span",
              `On top of ${priceOf(purchase.passedCost, purchase)} already let through`,
              "note",
            ),
        ),
        privateText("span", priceOf(purchase.cost, purchase), "price"),
      ),
      factList(evidence, home),
    ),
    challenge,
    el(
      "div",
      { class: "row choices" },
      button("Not now", { class: "primary", autofocus: "" }, () => choose("skipped")),
      button("Park for a day", {}, () => choose("parked")),
      buy,
    ),
  );
}

/** Shows the pause and gives the user's choice. Escape is "Not now". Null means that the page removed it. */
export function showPause(pause: Pause): Promise<Outcome | null> {
  const { root, remove } = mountOverlay();
  return new Promise((resolve) => {
    const removal = new MutationObserver(() => root.isConnected || finish(null));
    const dialog = buildDialog(pause, finish);

    function finish(outcome: Outcome | null) {
      resolve(outcome);
      removal.disconnect();
      // Closing, rather than only removing, gives focus back to the shop's button.
      dialog.close();
      remove();
    }

    dialog.addEventListener("close", () => finish("skipped"));
    removal.observe(document, { childList: true, subtree: true });
    root.append(dialog);
    dialog.showModal();
  });
}
