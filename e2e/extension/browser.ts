import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { browserPath, QUIET_ARGS } from "../support/browser";

/** Unzips the download and loads it, as the steps in Settings say. */
export async function launchWithExtension(zip: Uint8Array) {
  const folder = mkdtempSync(join(tmpdir(), "keepsake-extension-"));
  for (const [name, bytes] of Object.entries(unzipSync(zip))) writeFileSync(join(folder, name), bytes);
  const context = await chromium.launchPersistentContext("", {
    executablePath: browserPath(),
    reducedMotion: "reduce",
    args: [
      ...QUIET_ARGS,
      `--disable-extensions-except=${folder}`,
      `--load-extension=${folder}`,
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    ],
  });
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
  const id = new URL(worker.url()).host;
  const pageUrl = (name: string) => `chrome-extension://${id}/${name}.html`;
  // Once installed it opens its setup, in any blank tab, which could be one that a test has just made.
  await expect.poll(() => context.pages().map((page) => page.url())).toContain(pageUrl("setup"));

  return {
    context,
    worker,
    pageUrl,
    badge: () => worker.evaluate(() => chrome.action.getBadgeText({})),

    /** Forgets the pairing, and whatever else an earlier test left stored. */
    empty: () =>
      worker.evaluate(() => Promise.all([chrome.storage.local.clear(), chrome.storage.session.clear()])),

    scriptedSites: () =>
      // Under the worker's own lock, so that a registration in progress is waited for.
      worker.evaluate(() =>
        navigator.locks.request("content script", async () =>
          (await chrome.scripting.getRegisteredContentScripts()).flatMap((script) => script.matches),
        ),
      ),

    /** No test can press Chrome's own prompt, so this says yes beforehand, as Chrome's extensions page can. */
    async consentTo(origins: string[]) {
      const page = await context.newPage();
      await page.goto("chrome://extensions");
      for (const origin of origins) {
        await page.evaluate(
          `chrome.developerPrivate.addHostPermission(${JSON.stringify(id)}, ${JSON.stringify(origin)})`,
        );
      }
      await page.close();
    },

    async allow(origin: string) {
      await this.consentTo([origin]);
      const page = await context.newPage();
      await page.goto(this.pageUrl("setup"));
      await page.evaluate((origins) => chrome.permissions.request({ origins }), [origin]);
      await expect.poll(this.scriptedSites).toContain(origin);
      await page.close();
    },

    /** Rings the extension's own alarms early. */
    ringAlarms: () =>
      worker.evaluate(async () => {
        for (const { name } of await chrome.alarms.getAll())
          await chrome.alarms.create(name, { when: Date.now() });
      }),

    async close() {
      await context.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
