import { isLoopback } from "@/lib/platform/config/loopback";

const detours = new Map<string, string>();

/** Sends what is meant for a service with a fixed address to its stand-in. */
export function detour(origin: string, standInUrl: string): void {
  detours.set(origin, standInUrl);
}

const realFetch = globalThis.fetch;

// A request for anything but this machine fails before it connects.
globalThis.fetch = (input, init) => {
  const url = new URL(input instanceof Request ? input.url : input);
  const standIn = detours.get(url.origin);
  if (standIn) return realFetch(`${standIn}${url.pathname}${url.search}`, init);
  if (url.protocol === "data:" || isLoopback(url.hostname)) return realFetch(input, init);
  return Promise.reject(new Error(`A test tried to reach ${url.origin}`));
};
