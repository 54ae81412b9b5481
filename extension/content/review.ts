import type { watchBehaviour } from "../fast-brain/watch";
import type { Pass, SiteState } from "../messages";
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
  /** A promise while the worker has yet to answer, just after the page began to load. */
  siteState(): SiteState | null | Promise<SiteState | null>;
  behaviour: ReturnType<typeof watchBehaviour>;
}

function orNullAt<T>(deadline: number, answer: Promise<T>): Promise<T | null> {
  const timeUp = new Promise<null>((resolve) => setTimeout(resolve, deadline - Date.now(), null));
  return Promise.race([answer, timeUp]);
}

/** A checkout's address holds its secrets, so a parked cart leads back to the shop's front page. */
const returnAddress = ({ items }: Purchase) =>
  items ? location.origin : `${location.origin}${location.pathname}${location.search}`;

export function reviewer({ siteState, behaviour }: Sources): Review {
  const passedHere: Pass[] = [];

  function passOnThisPage(purchase: Purchase): void {
    passedHere.push(...passesFor(purchase, false));
  }

  function passThroughCheckout(purchase: Purchase, wasAsked: boolean): void {
    const passes = passesFor(purchase, wasAsked);
    passedHere.push(...passes);
    void askWorker({ type: "pass", passes });
  }

  async function decide(purchase: Purchase, { step }: BuyControl, isUrgent: boolean, deadline: number) {
    const sent = {
      ...purchase,
      items: purchase.items?.slice(0, MAX_SENT_LINES),
      url: returnAddress(purchase),
    };
    const asked = askWorker({
      type: "analyse",
      purchase: sent,
      behaviour: { ...behaviour(), isUrgent },
      deadline,
    });
    const analysis = await orNullAt(deadline, asked);
    if (!analysis) {
      passOnThisPage(purchase);
      return true;
    }

    const { id: decisionId, intervention_action: action, evidence } = analysis;
    if (action === "NONE") {
      // Putting something in a cart is not buying it.
      if (step === "order") void askWorker({ type: "outcome", decisionId, outcome: "bought" });
      passThroughCheckout(purchase, false);
      return true;
    }

    // The built-in engine reasons in the very sentences of its evidence.
    const reasoning = analysis.engine === "built-in" && evidence.length > 0 ? null : analysis.reasoning;
    const outcome = await showPause({ action, reasoning, evidence, purchase });
    // With no outcome the page took the dialog away. The next click goes through, or none ever could.
    if (outcome === null) passOnThisPage(purchase);
    else void askWorker({ type: "outcome", decisionId, outcome });
    if (outcome === "parked") showToast("Parked. Keepsake will ask you about it tomorrow.");
    if (outcome === "bought") passThroughCheckout(purchase, true);
    return outcome === "bought";
  }

  function review(control: BuyControl, state: SiteState | null, deadline: number) {
    if (!state) return null;
    const reading = readPurchase(document, control, deadline);
    const whole = toPurchase(reading);
    const purchase = whole && stillToAsk(whole, [...state.passes, ...passedHere]);
    return purchase && decide(purchase, control, reading.isUrgent, deadline);
  }

  return (control) => {
    const deadline = Date.now() + MAX_WAIT_MS;
    const state = siteState();
    if (!(state instanceof Promise)) return review(control, state, deadline);
    return orNullAt(deadline, state).then((known) => review(control, known, deadline) ?? true);
  };
}
