import { isAtDomain } from "@/lib/catalog/loyalty/senders";
import type { Connection } from "../pairing-code";
import { isTurnedOff, siteOf } from "../sites";
import { stored } from "../storage";
import { el } from "../ui/elements";

/** Turns the extension on or off for the site of the current tab. Null where it could never run. */
export async function siteSwitch(connection: Connection): Promise<HTMLElement | null> {
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  const site = siteOf(tab?.url);
  if (!site || !tab?.url || new URL(tab.url).origin === connection.url) return null;

  const { protocol, hostname } = new URL(tab.url);
  const hasAccess = await chrome.permissions.contains({ origins: [`${protocol}//${hostname}/*`] });
  const toggle = el("input", { type: "checkbox", role: "switch" });
  toggle.checked = hasAccess && !isTurnedOff(site, await stored.sitesOff.get());

  toggle.addEventListener("change", async () => {
    const isOn = toggle.checked;
    // Stored first, because the browser's question closes the popup.
    await stored.sitesOff.update((off) =>
      isOn ? off.filter((each) => !isAtDomain(site, each)) : [...off, site],
    );
    if (!isOn || hasAccess) return;
    const hosts = /^[\d.]+$|:/.test(site) ? site : `*.${site}`;
    toggle.checked = await chrome.permissions.request({ origins: [`${protocol}//${hosts}/*`] });
  });

  const name = el("span", { class: "grow" }, "Use on ", el("span", { class: "strong" }, site));
  return el("div", { class: "card" }, el("label", { class: "row" }, name, toggle));
}
