import { stored } from "../storage";

const CONTENT_SCRIPT = "content.js";

/** Has open pages ask for their state again, and gives the ids of those that have no script to hear it. */
export async function refreshTabs(): Promise<number[]> {
  // A tab shows its address only where the extension has access.
  const tabs = await chrome.tabs.query({ url: ["http://*/*", "https://*/*"], discarded: false });
  const deaf = await Promise.all(
    tabs.map(({ id }) =>
      id === undefined
        ? []
        : chrome.tabs.sendMessage(id, "refresh").then(
            () => [],
            () => [id],
          ),
    ),
  );
  return deaf.flat();
}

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
  const withoutScript = await refreshTabs();
  if (!isRegistered) return;
  // Tabs that are open already need no reload. One that shows an error page refuses, which is fine.
  await Promise.allSettled(
    withoutScript.map((tabId) =>
      chrome.scripting.executeScript({ target: { tabId }, files: [CONTENT_SCRIPT] }),
    ),
  );
}
