import type { Analysis, AnalyzeRequest } from "@/lib/features/checkout/contract";
import { analyse, checkForModel, prepare } from "../api";
import { type Behaviour, impulseScore, learn } from "../fast-brain/score";
import type { Question } from "../messages";
import { isCart, itemsOf } from "../passes/purchase";
import { stored } from "../storage";
import { secondsAtShop } from "./visits";

/** What Keepsake needs, after giving up on a model, to send its built-in verdict in time. */
const FALLBACK_MS = 600;

interface Place {
  site: string;
  origin: string;
}

async function requestFor({ purchase, behaviour: seen }: Question, { site, origin }: Place) {
  const hour = new Date().getHours();
  const secondsToCart = Math.max(await secondsAtShop(site), seen.secondsOnPage);
  const behaviour: Behaviour = { ...seen, secondsToCart, hour };
  const request: AnalyzeRequest = {
    product: purchase.product,
    cost: purchase.cost,
    currency: purchase.currency,
    items: itemsOf(purchase),
    website: site,
    // A checkout's address holds its secrets, so a parked cart leads back to the shop's front page.
    url: (isCart(purchase) ? null : purchase.lines[0]?.url) ?? origin,
    hour,
    p_impulse_fast: impulseScore(behaviour, await stored.baseline.get()),
    fallback: "built-in",
  };
  return { request, behaviour };
}

export async function weigh(question: Question, place: Place, deadline: number): Promise<Analysis | null> {
  const { request, behaviour } = await requestFor(question, place);
  await stored.baseline.update((baseline) => learn(behaviour, baseline));
  const waitMs = deadline - Date.now();
  const analysis = await analyse({ ...request, deadline_ms: Math.max(0, waitMs - FALLBACK_MS) }, waitMs);
  // A built-in verdict may mean no model or a slow one, and one may have been set or removed since.
  if (analysis?.engine === "built-in") void checkForModel();
  else if (analysis) await stored.hasModel.set(true);
  return analysis;
}

/** Gives the model a head start. Nothing is recorded, and nothing is learnt of the shopper's habits. */
export async function weighAhead(question: Question, place: Place): Promise<null> {
  if (await stored.hasModel.get()) await prepare((await requestFor(question, place)).request);
  return null;
}
