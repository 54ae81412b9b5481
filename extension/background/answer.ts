import { brandOfSender } from "@/lib/catalog/loyalty/senders";
import { fetchCard } from "../api";
import type { Message, Replies, SiteState } from "../messages";
import type { Report } from "../passes/let-through";
import { afterClick, afterPageOpened, type Click, shopsAt } from "../passes/shops";
import { isTurnedOff, siteOf } from "../sites";
import { stored } from "../storage";
import { recordOutcomes } from "./health";
import { noteVisit } from "./visits";
import { weigh, weighAhead } from "./weigh";

const SHOWN_DIGITS = 4;

/** Keepsake's address, or null if the extension is off at this site. */
async function homeFrom(origin: string, site: string): Promise<string | null> {
  const [connection, sitesOff] = await Promise.all([stored.connection.get(), stored.sitesOff.get()]);
  if (!connection || origin === connection.url || isTurnedOff(site, sitesOff)) return null;
  // A script that is already in a page stays there when access is taken away.
  return (await chrome.permissions.contains({ origins: [`${origin}/*`] })) ? connection.url : null;
}

async function stateAt(site: string, home: string, referrer: string | undefined): Promise<SiteState> {
  await noteVisit(site);
  if (referrer !== undefined) {
    await stored.shops.update((shops) => afterPageOpened(shops, site, siteOf(referrer), Date.now()));
  }
  const [shops, hasModel] = await Promise.all([stored.shops.get(), stored.hasModel.get()]);
  return { site, home, hasModel, shops: shopsAt(shops, site) };
}

async function noteClick(click: Click): Promise<null> {
  let reports: Report[] = [];
  await stored.shops.update((shops) => {
    const after = afterClick(shops, click);
    reports = after.reports;
    return after.shops;
  });
  return recordOutcomes(reports);
}

/** The site is the one that the browser vouches for, never one that a message names. */
async function cardAt(address: string) {
  const { protocol, hostname } = new URL(address);
  return protocol === "https:" && brandOfSender(hostname) ? fetchCard(hostname) : null;
}

export async function answer(message: Message, address: string): Promise<Replies[Message["type"]] | null> {
  const site = siteOf(address);
  if (!site) return null;
  // Before any other wait, so that the next page, which may be loading already, finds the passes.
  if (message.type === "went-through") return noteClick({ ...message, site, now: Date.now() });
  if (message.type === "held-back") {
    const { decisionId, outcome, lines } = message;
    return recordOutcomes([{ decisionId, outcome, lines }]);
  }

  const { origin } = new URL(address);
  const home = await homeFrom(origin, site);
  if (!home) return null;

  switch (message.type) {
    case "state":
      return stateAt(site, home, message.referrer);
    case "prepare":
      return weighAhead(message, { site, origin });
    case "analyse":
      return weigh(message, { site, origin }, message.deadline);
    case "card": {
      const card = await cardAt(address);
      if (!card) return null;
      return {
        programName: card.programName,
        tier: card.tier,
        lastDigits: card.membershipNumber.slice(-SHOWN_DIGITS),
      };
    }
    case "number":
      return (await cardAt(address))?.membershipNumber ?? null;
  }
}
