import type { watchBehaviour } from "../fast-brain/watch";
import type { Question, SiteState } from "../messages";
import { assess } from "../passes/ledger";
import { openPositions, type Verdict } from "../passes/let-through";
import { openPartOf, toPurchase } from "../passes/purchase";
import { ledgerFor } from "../passes/shops";
import type { BuyControl } from "../reader/buy-controls";
import { readPurchase } from "../reader/read-purchase";
import { showPause } from "../ui/pause";
import { showToast } from "../ui/toast";
import { askWorker } from "./ask-worker";
import type { Review } from "./gate";
import { watchTries } from "./tries";

/** Counted from the click, and short of the promised 2.5 s by what a busy page may add. */
const MAX_WAIT_MS = 2300;

export interface Sources {
  /** A promise while the worker has yet to answer, just after the page began to load. */
  siteState(): SiteState | null | Promise<SiteState | null>;
  behaviour: ReturnType<typeof watchBehaviour>;
}

function orNullAt<T>(deadline: number, answer: Promise<T>): Promise<T | null> {
  const timeUp = new Promise<null>((resolve) => setTimeout(resolve, deadline - Date.now(), null));
  return Promise.race([answer, timeUp]);
}

/** What a button would buy, and whether that has to be asked about. Null when it names no price. */
export function lookAt(control: BuyControl, state: SiteState, { behaviour }: Sources, deadline: number) {
  const reading = readPurchase(document, control, deadline);
  const seen = toPurchase(reading, control);
  if (!seen) return null;
  const { purchase, mustAsk } = assess(ledgerFor(state.shops, state.site, seen), seen, Date.now());
  const question: Question = { purchase, behaviour: { ...behaviour(), isUrgent: reading.isUrgent } };
  return { question, mustAsk, key: JSON.stringify(seen) };
}

type Look = NonNullable<ReturnType<typeof lookAt>>;

export function reviewer(sources: Sources): Review {
  const tries = watchTries();

  function goThrough(look: Look, verdict: Verdict | null): true {
    tries.note(look.key);
    void askWorker({ type: "went-through", purchase: look.question.purchase, verdict });
    return true;
  }

  async function decide(look: Look, { home }: SiteState, deadline: number): Promise<boolean> {
    const analysis = await orNullAt(deadline, askWorker({ type: "analyse", ...look.question, deadline }));
    if (!analysis) return goThrough(look, null);

    const { id: decisionId, intervention_action: action, headline, evidence } = analysis;
    if (action === "NONE") return goThrough(look, { decisionId, wasPaused: false });

    const { purchase } = look.question;
    const outcome = await showPause({ action, headline, evidence, home, purchase: openPartOf(purchase) });
    if (outcome === "bought") return goThrough(look, { decisionId, wasPaused: true });
    // With no outcome the page took the dialog away. The next click goes through, or none ever could.
    if (outcome === null) tries.note(look.key);
    else void askWorker({ type: "held-back", decisionId, outcome, lines: openPositions(purchase) });
    if (outcome === "parked") showToast("Parked. Keepsake will ask you about it tomorrow.");
    return false;
  }

  function review(control: BuyControl, state: SiteState | null, deadline: number) {
    const look = state && lookAt(control, state, sources, deadline);
    if (!look || tries.isRepeat(look.key)) return null;
    if (look.mustAsk) return decide(look, state, deadline);
    goThrough(look, null);
    return null;
  }

  return (control) => {
    const deadline = Date.now() + MAX_WAIT_MS;
    const state = sources.siteState();
    if (!(state instanceof Promise)) return review(control, state, deadline);
    return orNullAt(deadline, state).then((known) => review(control, known, deadline) ?? true);
  };
}
