import type { Pass } from "../messages";
import { isSameShop } from "../sites";
import { stored } from "../storage";

const MINUTE_MS = 60_000;
/** After this long away from a shop, a new visit begins. */
const VISIT_GAP_MS = 30 * MINUTE_MS;
const PASS_LIFE_MS = 12 * 60 * MINUTE_MS;
const MAX_PASSES = 500;

const isFresh = (pass: { at: number }) => Date.now() - pass.at < PASS_LIFE_MS;
const holdsAt = (pass: { sites: string[] }, site: string) =>
  pass.sites.some((each) => isSameShop(each, site));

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

export async function addPasses(site: string, passes: Pass[]): Promise<void> {
  const added = passes.map((pass) => ({ ...pass, sites: [site], at: Date.now() }));
  const isReplaced = (old: Pass & { sites: string[] }) =>
    holdsAt(old, site) && passes.some((pass) => pass.name === old.name && pass.price === old.price);
  await stored.passes.update((all) =>
    [...all.filter((old) => isFresh(old) && !isReplaced(old)), ...added].slice(-MAX_PASSES),
  );
}

/** Passes follow the shopper from a shop to a checkout that another domain hosts for it. */
export async function passesAt(site: string, cameFrom: string | null): Promise<Pass[]> {
  await stored.passes.update((all) =>
    all.map((pass) =>
      cameFrom && holdsAt(pass, cameFrom) && !holdsAt(pass, site)
        ? { ...pass, sites: [...pass.sites, site] }
        : pass,
    ),
  );
  return (await stored.passes.get()).filter((pass) => isFresh(pass) && holdsAt(pass, site));
}
