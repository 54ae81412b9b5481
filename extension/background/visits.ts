import { stored } from "../storage";

const MINUTE_MS = 60_000;
/** After this long away from a shop, a new visit begins. */
const VISIT_GAP_MS = 30 * MINUTE_MS;

export async function noteVisit(site: string): Promise<void> {
  const now = Date.now();
  await stored.visits.update((visits) => {
    const recent = Object.fromEntries(
      Object.entries(visits).filter(([, { seen }]) => now - seen < VISIT_GAP_MS),
    );
    return { ...recent, [site]: { began: recent[site]?.began ?? now, seen: now } };
  });
}

export async function secondsAtShop(site: string): Promise<number> {
  const visit = (await stored.visits.get())[site];
  return visit ? Math.max(0, Date.now() - visit.began) / 1000 : 0;
}
