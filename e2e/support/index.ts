import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { AppProcess } from "../../tests/support/app-process";

export { expect };

// The browser logs every 4xx as an error, and tests provoke those on purpose.
const EXPECTED_REFUSAL = /status of 4\d\d/;

interface Fixtures {
  /** Settings for the app. Override it with `test.use` or `test.extend` to point the app at stand-ins. */
  settings: Record<string, string>;
  /** Arguments of the `keepsake` command. */
  args: string[];
  /** A fresh install, running. */
  app: AppProcess;
}

/** `page` is signed in as the owner, and an error in its console fails the test. */
export const test = base.extend<Fixtures, { sharedApp: AppProcess }>({
  settings: [{}, { option: true }],
  args: [[], { option: true }],

  async app({ settings, args }, use) {
    const app = new AppProcess({ ...settings });
    await use(await app.start(args));
    await app.dispose();
  },

  // Declared here, though only `sharedTest` starts it, so that both kinds of test can run in one worker.
  sharedApp: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const app = new AppProcess();
      await use(await app.start());
      await app.dispose();
    },
    { scope: "worker" },
  ],

  baseURL: ({ app }, use) => use(app.url),

  async page({ page, app }, use) {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !EXPECTED_REFUSAL.test(message.text())) errors.push(message.text());
    });
    await page.request.get(await app.currentLink(), { maxRedirects: 0 });
    await use(page);
    expect(errors, `errors in the browser's console. The app printed:\n${app.output}`).toEqual([]);
  },
});

/** For a test that needs no settings and never stops the app. It is spared a start, and gets an emptied account. */
export const sharedTest = test.extend({
  async app({ sharedApp }, use) {
    await use(sharedApp);
    await sharedApp.json("DELETE /api/account", { confirm: "delete everything" });
    await sharedApp.settle();
  },
});

/** For `setInputFiles`. */
export const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: "",
  buffer: Buffer.from(content),
});

async function expectNoViolations(page: Page, options: { runOnly?: string[] } = {}): Promise<void> {
  // Legacy mode spares a second tab for each run. The only frames are strangers' mail.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await axe
    .options({ ...options, iframes: false, resultTypes: ["violations"] })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join("\n")}`)).toEqual(
    [],
  );
}

/** The dark scheme changes only colours, so contrast is all that needs checking again. */
export async function expectLegibleInDark(page: Page): Promise<void> {
  await page.emulateMedia({ colorScheme: "dark" });
  await expectNoViolations(page, { runOnly: ["color-contrast", "link-in-text-block"] });
  await page.emulateMedia({ colorScheme: "light" });
}

/** No axe violations as the page stands, and no sideways scroll at a phone's width. */
export async function expectFinished(page: Page): Promise<void> {
  await page.locator("h1").first().waitFor({ state: "attached" });
  await expectNoViolations(page);

  const size = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  if (size) await page.setViewportSize(size);
}

/** Opens a page and waits until React has taken it over, which is when the shell first asks for the status. */
export async function visit(page: Page, url: string): Promise<void> {
  await Promise.all([page.waitForResponse("**/api/status"), page.goto(url)]);
  await page.locator("h1").first().waitFor();
}
