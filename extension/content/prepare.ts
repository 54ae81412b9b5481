import { askWorker } from "./ask-worker";
import { controlIn } from "./gate";
import { lookAt, type Sources } from "./review";

/** A pointer that only crosses a button, or a Tab that passes it, is gone sooner. */
const SETTLE_MS = 300;
/** Nobody is waiting for this reading, so it must not hold up the page. */
const MAX_READ_MS = 500;
/** A model costs money. Within this time a purchase is sent once, and only a few are. */
const WINDOW_MS = 60_000;
const MAX_IN_WINDOW = 4;

/** When a model is set, starts it on what a button would buy as the pointer or the focus settles there. */
export function prepareAhead(sources: Sources): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let sent: { key: string | null; at: number }[] = [];

  function prepare(path: EventTarget[]) {
    const now = Date.now();
    sent = sent.filter(({ at }) => now - at < WINDOW_MS);
    const state = sources.siteState();
    if (!state || state instanceof Promise || !state.hasModel || sent.length >= MAX_IN_WINDOW) return;
    const control = controlIn(path);
    const look = control && lookAt(control, state, sources, now + MAX_READ_MS);
    if (!look?.mustAsk || sent.some(({ key }) => key === look.key)) return;
    sent.push({ key: look.key, at: now });
    void askWorker({ type: "prepare", ...look.question });
  }

  function onArrival(event: Event) {
    // Focus that a page moves by itself says nothing of the shopper.
    if (!event.isTrusted || (event.type === "focusin" && !navigator.userActivation.isActive)) return;
    clearTimeout(timer);
    timer = setTimeout(prepare, SETTLE_MS, event.composedPath());
  }

  /** A click uses the answer up, and a second one after "Not now" needs a head start of its own. */
  function onClick(event: Event) {
    clearTimeout(timer);
    if (sent.length > 0 && controlIn(event.composedPath())) sent = sent.map(({ at }) => ({ key: null, at }));
  }

  const options = { capture: true, passive: true };
  for (const type of ["pointerover", "focusin"]) addEventListener(type, onArrival, options);
  for (const type of ["pointerout", "focusout"]) addEventListener(type, () => clearTimeout(timer), options);
  addEventListener("click", onClick, options);
}
