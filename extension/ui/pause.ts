import { formatMoney, toMinor } from "@/lib/base/money";
import type { Evidence, Outcome } from "@/lib/features/checkout/contract";
import { CHALLENGES, type Intervention } from "./challenges";
import { button, el, orb, privateText } from "./elements";
import { mountOverlay } from "./overlay";

export interface Pause {
  action: Intervention;
  /** Null when it would only repeat the evidence. */
  reasoning: string | null;
  evidence: Evidence[];
  purchase: { product: string; cost: number; currency: string | null };
}

const EVIDENCE_LABELS: Record<Evidence["kind"], string> = {
  budget: "Budget",
  note: "Your notes",
  purchase: "Bought before",
  membership: "Your card",
};

function priceOf({ cost, currency }: Pause["purchase"]): string {
  return currency ? formatMoney({ minor: toMinor(cost.toFixed(3), currency), currency }) : cost.toFixed(2);
}

function evidenceList(evidence: Evidence[]): HTMLElement | null {
  const rows = evidence.map(({ kind, text }) =>
    el("li", {}, privateText("span", EVIDENCE_LABELS[kind], `kind of-${kind}`), privateText("span", text)),
  );
  return rows.length > 0 ? el("ul", { class: "evidence" }, ...rows) : null;
}

function buildDialog({ action, reasoning, evidence, purchase }: Pause, choose: (outcome: Outcome) => void) {
  // aria-disabled keeps the button in the tab order, where a screen reader finds out that it is there.
  const buy = button("Buy anyway", { class: "ghost" }, () => buy.ariaDisabled !== "true" && choose("bought"));
  const { heading, build } = CHALLENGES[action];
  const challenge = build((isAllowed) => buy.setAttribute("aria-disabled", String(!isAllowed)));

  return el(
    "dialog",
    { class: "panel pause", "aria-labelledby": "heading", "aria-describedby": "purchase facts" },
    el("p", { class: "row wordmark" }, orb(), "Keepsake"),
    el("h2", { id: "heading" }, heading),
    el(
      "p",
      { id: "purchase", class: "row purchase" },
      el("span", { class: "grow clamp" }, purchase.product),
      el("span", { class: "price" }, priceOf(purchase)),
    ),
    el(
      "div",
      { id: "facts", class: "facts", tabindex: "0" },
      reasoning && privateText("p", reasoning),
      evidenceList(evidence),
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
