import { hotelBrandOfSender } from "@/lib/catalog/loyalty/hotel-senders";
import { watchBehaviour } from "../fast-brain/watch";
import type { SiteState } from "../messages";
import { askWorker } from "./ask-worker";
import { guardBuyClicks } from "./gate";
import { offerCard } from "./loyalty";
import { reviewer } from "./review";

declare global {
  /** Seen by this extension's scripts alone. A page that is loading as access is granted gets two. */
  var hasKeepsake: boolean | undefined;
}

function run(): void {
  let card: ReturnType<typeof offerCard> | undefined;

  let state: SiteState | null | Promise<SiteState | null> = refresh();

  async function refresh(): Promise<SiteState | null> {
    const known = await askWorker({ type: "state", referrer: document.referrer });
    state = known;
    if (!known) card?.withdraw();
    else if (hotelBrandOfSender(location.hostname)) card ??= offerCard();
    return known;
  }

  guardBuyClicks(reviewer({ siteState: () => state, behaviour: watchBehaviour() }));
  chrome.runtime.onMessage.addListener((_message, _sender, reply) => {
    void refresh();
    reply(null);
  });
  // Also fires for a page that the Back button brings out of the cache, where it heard no messages.
  addEventListener("pageshow", (event) => event.persisted && refresh());
}

if (!globalThis.hasKeepsake) run();
globalThis.hasKeepsake = true;
