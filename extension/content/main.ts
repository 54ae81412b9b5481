import { brandOfSender } from "@/lib/catalog/loyalty/senders";
import { watchBehaviour } from "../fast-brain/watch";
import type { SiteState } from "../messages";
import { askWorker } from "./ask-worker";
import { guardBuyClicks } from "./gate";
import { offerCard } from "./loyalty";
import { prepareAhead } from "./prepare";
import { reviewer } from "./review";

declare global {
  /** Seen by this extension's scripts alone. A page that is loading as access is granted gets two. */
  var hasKeepsake: boolean | undefined;
}

function run(): void {
  const brand = brandOfSender(location.hostname);
  let card: ReturnType<typeof offerCard> | undefined;

  let state: SiteState | null | Promise<SiteState | null> = refresh(document.referrer);

  async function refresh(referrer?: string): Promise<SiteState | null> {
    const known = await askWorker({ type: "state", referrer });
    state = known;
    if (!known) card?.withdraw();
    else if (brand) card ??= offerCard(brand);
    return known;
  }

  const sources = { siteState: () => state, behaviour: watchBehaviour() };
  // First, since the gate keeps a held click from every later listener.
  prepareAhead(sources);
  guardBuyClicks(reviewer(sources));
  chrome.runtime.onMessage.addListener((_message, _sender, reply) => {
    void refresh();
    reply(null);
  });
  // Also fires for a page that the Back button brings out of the cache, where it heard no messages.
  addEventListener("pageshow", (event) => event.persisted && refresh(""));
}

if (!globalThis.hasKeepsake) run();
globalThis.hasKeepsake = true;
