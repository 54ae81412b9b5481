import { ALL_SITES } from "../sites";
import { stored } from "../storage";

const CONTENT_SCRIPT = "content.js";

/** Has open pages ask for their state again. Nothing waits for them, since a frozen tab never answers. */
export async function refreshTabs(onNoScript: (tabId: number) => unknown = () => null): Promise<void> {
  // A tab matches by its address only where the extension has access.
  const tabs = await chrome.tabs.query({ url: ALL_SITES, discarded: false });
  for (const { id } of tabs) {
    if (id !== undefined) chrome.tabs.sendMessage(id, "refresh").catch(() => onNoScript(id));
  }
}

/** A tab that shows an error page refuses, which is fine. */
const inject = (tabId: number) =>
  chrome.scripting.executeScript({ target: { tabId }, files: [CONTENT_SCRIPT] }).catch(() => null);

async function register(): Promise<boolean> {
  const [{ origins = [] }, connection] = await Promise.all([
    chrome.permissions.getAll(),
    stored.connection.get(),
  ]);
  await chrome.scripting.unregisterContentScripts();
  if (!connection || origins.length === 0) return false;
  // At the very start, so that its listener comes before any of the shop's.
  await chrome.scripting.registerContentScripts([
    { id: "content", js: [CONTENT_SCRIPT], matches: origins, runAt: "document_start" },
  ]);
  return true;
}

/** The content script runs only once paired, and only on the sites that the user has allowed. */
export async function syncContentScript(): Promise<void> {
  const isRegistered = await navigator.locks.request("content script", register);
  // Tabs that are open already need no reload.
  await refreshTabs(isRegistered ? inject : undefined);
}
