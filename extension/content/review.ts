import type { watchBehaviour } from "../fast-brain/watch";
import type { SiteState } from "../messages";
import { type Purchase, passesFor, stillToAsk, toPurchase } from "../passes";
import type { BuyControl } from "../reader/buy-controls";
import { readPurchase } from "../reader/read-purchase";
import { showPause } from "../ui/pause";
import { showToast } from "../ui/toast";
import { askWorker } from "./ask-worker";
import type { Review } from "./gate";

/** Counted from the click, and short of the promised 2.5 s by what a busy page may add. */
const MAX_WAIT_MS = 2300;
/** The API's limit. The total still covers the lines beyond it. */
const MAX_SENT_LINES = 200;

interface Sources {
  siteState(): SiteState | null;
  behaviour: ReturnType<typeof watchBehaviour>;
}

const nullAt = (deadline: number) =>
  new Promise<null>((resolve) => setTimeout(resolve, deadline - Date.now(), null));

/** A checkout's address holds its secrets, so a parked cart leads back to the shop's front page. */
const returnAddress = ({ items }: Purchase) =>
  items ? location.origin : `${location.origin}${location.pathname}${location.search}`;

export function reviewer({ siteState, behaviour }: Sources): Review {
  function letThrough(purchase: Purchase, wasAsked: boolean): true {
    const passes = passesFor(purchase, wasAsked);
    siteState()?.passes.push(...passes);
    void askWorker({ type: "pass", passes });
    return true;
  }

  async function decide(purchase: Purchase, { step }: BuyControl, isUrgent: boolean, deadline: number) {
    const analysis = await Promise.race([
      askWorker({
        type: "analyse",
        purchase: {
          ...purchase,
          items: purchase.items?.slice(0, MAX_SENT_LINES),
          url: returnAddress(purchase),
        },
        behaviour: { ...behaviour(), isUrgent },
        deadline,
      }),
      nullAt(deadline),
    ]);
    if (!analysis) return letThrough(purchase, false);

    const { id: decisionId, intervention_action: action } = analysis;
    if (action === "NONE") {
      // Putting something in a cart is not buying it.
      if (step === "order") void askWorker({ type: "outcome", decisionId, outcome: "bought" });
      return letThrough(purchase, false);
    }

    const outcome = await showPause({ ...analysis, action, purchase });
    if (outcome) void askWorker({ type: "outcome", decisionId, outcome });
    if (outcome === "parked") showToast("Parked. Keepsake will ask you about it tomorrow.");
    // With no outcome the page took the dialog away. The next click then goes through, or nothing ever could.
    if (outcome === "bought" || outcome === null) letThrough(purchase, true);
    return outcome === "bought";
  }

  return (control) => {
    const state = siteState();
    if (!state) return null;
    const deadline = Date.now() + MAX_WAIT_MS;
    const reading = readPurchase(document, control);
    const whole = toPurchase(reading);
    const purchase = whole && stillToAsk(whole, state.passes);
    return purchase && decide(purchase, control, reading.isUrgent, deadline);
  };
}
