import type { Outcome } from "@/lib/features/checkout/contract";
import type { Intervention } from "../ui/challenges";
import { button, el } from "../ui/elements";
import { type Pause, showPause } from "../ui/pause";

const EXAMPLE: Omit<Pause, "action"> = {
  purchase: { product: "Wireless headphones (an example)", cost: 349, currency: "USD", passedCost: 0 },
  headline: "This would take Electronics $229 over its limit.",
  home: null,
  evidence: [
    { kind: "budget", text: "Electronics has $120 of $300 left this month." },
    { kind: "purchase", text: "You bought over-ear headphones for $199 in March." },
    { kind: "note", text: "You are saving $3,000 for a trip to Japan." },
  ],
};

const KINDS: [Intervention, string][] = [
  ["MIRROR", "A question"],
  ["COOLDOWN", "A countdown"],
  ["PHRASE", "A sentence to type"],
];

const IN_A_SHOP: Record<Outcome, string> = {
  skipped: "In a shop, the click would be dropped and the sum counted as not spent.",
  parked: "In a shop, it would be parked, and Keepsake would ask you tomorrow whether you still want it.",
  bought:
    "In a shop, the click would go through, and you would not be asked about it again on the way to the order.",
};

export function trialButtons(): HTMLElement {
  const result = el("p", { role: "status" });
  const tryOut = (action: Intervention) => async () => {
    const outcome = await showPause({ ...EXAMPLE, action });
    result.textContent = outcome && IN_A_SHOP[outcome];
  };
  const buttons = KINDS.map(([action, label]) => button(label, {}, tryOut(action)));
  return el("div", { class: "stack" }, el("div", { class: "row wrap" }, ...buttons), result);
}
