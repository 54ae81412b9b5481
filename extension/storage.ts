import { type Baseline, STARTING_BASELINE } from "./fast-brain/score";
import type { Connection } from "./pairing-code";
import type { Report } from "./passes/let-through";
import type { Shop } from "./passes/shops";

export type Problem = "unreachable" | "slow" | "refused" | "busy" | "failing";

/** One stored value. The service worker can be ended at any moment, so it keeps nothing in memory. */
function slot<T>(area: "local" | "session", key: string, initial: T) {
  async function get(): Promise<T> {
    const stored = await chrome.storage[area].get<Record<string, T | undefined>>(key);
    return stored[key] ?? initial;
  }
  const set = (value: T) => chrome.storage[area].set({ [key]: value });
  return {
    get,
    set,
    update: (change: (value: T) => T) => navigator.locks.request(key, async () => set(change(await get()))),
    onChange: (listener: () => unknown) =>
      chrome.storage[area].onChanged.addListener((changes) => key in changes && listener()),
  };
}

/** What outlives the browser says nothing of products. The rest is forgotten when it closes. */
export const stored = {
  connection: slot<Connection | null>("local", "connection", null),
  problem: slot<Problem | null>("local", "problem", null),
  sitesOff: slot<string[]>("local", "sitesOff", []),
  baseline: slot<Baseline>("local", "baseline", STARTING_BASELINE),
  hasModel: slot<boolean>("local", "hasModel", false),
  alerts: slot<number>("local", "alerts", 0),
  unsentOutcomes: slot<Report[]>("local", "unsentOutcomes", []),
  shops: slot<Shop[]>("session", "shops", []),
  visits: slot<Record<string, { began: number; seen: number }>>("session", "visits", {}),
};
