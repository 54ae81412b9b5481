import { hotelBrandOfSender } from "@/lib/catalog/loyalty/hotel-senders";
import { analyse, fetchCard } from "../api";
import { impulseScore, learn } from "../fast-brain/score";
import type { Message, Replies } from "../messages";
import { isTurnedOff, siteOf } from "../sites";
import { stored } from "../storage";
import { recordOutcome } from "./health";
import { addPasses, noteVisit, passesAt, secondsAtShop } from "./visits";

/** What Keepsake needs, after giving up on a model, to send its built-in verdict in time. */
const FALLBACK_MS = 600;
const SHOWN_DIGITS = 4;

async function isOnAt(address: string, site: string): Promise<boolean> {
  const [connection, sitesOff] = await Promise.all([stored.connection.get(), stored.sitesOff.get()]);
  if (!connection || new URL(address).origin === connection.url || isTurnedOff(site, sitesOff)) return false;
  // A script that is already in a page stays there when access is taken away.
  return chrome.permissions.contains({ origins: [`${new URL(address).origin}/*`] });
}

async function weigh(
  { purchase, behaviour: seen, deadline }: Extract<Message, { type: "analyse" }>,
  site: string,
) {
  const hour = new Date().getHours();
  const secondsToCart = Math.max(await secondsAtShop(site), seen.secondsOnPage);
  const behaviour = { ...seen, secondsToCart, hour };
  const score = impulseScore(behaviour, await stored.baseline.get());
  await stored.baseline.update((baseline) => learn(behaviour, baseline));

  const waitMs = deadline - Date.now();
  const limits = { deadline_ms: Math.max(0, waitMs - FALLBACK_MS), fallback: "built-in" } as const;
  return analyse({ ...purchase, ...limits, website: site, hour, p_impulse_fast: score }, waitMs);
}

/** The site is the one that the browser vouches for, never one that a message names. */
async function cardAt(address: string) {
  const { protocol, hostname } = new URL(address);
  return protocol === "https:" && hotelBrandOfSender(hostname) ? fetchCard(hostname) : null;
}

export async function answer(message: Message, address: string): Promise<Replies[Message["type"]] | null> {
  const site = siteOf(address);
  if (message.type === "outcome") return recordOutcome(message.decisionId, message.outcome).then(() => null);
  // Before any other wait, so that the next page, which may be loading already, finds the pass.
  if (site && message.type === "pass") return addPasses(site, message.passes).then(() => null);
  if (!site || !(await isOnAt(address, site))) return null;

  switch (message.type) {
    case "state":
      await noteVisit(site);
      return { passes: await passesAt(site, siteOf(message.referrer)) };
    case "analyse":
      return weigh(message, site);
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
    default:
      return null;
  }
}
