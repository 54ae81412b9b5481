import type { Page } from "@playwright/test";
import { NEEDS_YOU, PAGES, SETTINGS_PAGES, SPENDING_PAGES } from "../components/shell/destinations";
import { expect, expectFinished, expectLegibleInDark, sharedTest, visit } from "./support";

// The last of PAGES is the first of the settings, whose tabs lead to the rest.
const EVERY_PAGE = [
  ...SPENDING_PAGES,
  ...PAGES.filter(({ href }) => href !== "/spending"),
  ...SETTINGS_PAGES.slice(1),
  NEEDS_YOU,
];
const LOADING_MS = 90_000;

const centsIn = (text: string) => Math.round(100 * Number.parseFloat(text.replace(/[$,]/g, "")));

/** By the app's own link, which spares loading its scripts again. */
async function follow(page: Page, href: string): Promise<void> {
  await page.locator(`a[href="${href}"]`).first().click();
  await page.waitForURL(href);
  await expect(page.getByRole("status", { name: "Loading" })).toBeHidden();
}

sharedTest(
  "the sample lights up every page, in light and dark, and goes in one click or with real data",
  async ({ page, app }) => {
    sharedTest.slow();
    await app.json("PATCH /api/account", { currency: "EUR" });
    const banner = page.getByRole("region", { name: "Sample data" });
    const glance = page.getByRole("region", { name: "The month at a glance" });
    const panels = page.getByRole("complementary", { name: "More of the month" });
    await visit(page, "/memories");
    await expect(page.getByRole("link", { name: "Connect mail" })).toBeVisible();
    await expect(page.locator("input[type=file]")).toBeAttached();
    await expectFinished(page);
    await page.getByRole("button", { name: "Try sample data" }).click();
    await expect(banner).toContainText("This is sample data. It is in US dollars.", { timeout: LOADING_MS });
    await expect(panels).toContainText("Up from $15.49");
    await expect(glance.locator(".recharts-rectangle").first()).toBeAttached();

    // A figure opens the memories that add up to it.
    await glance.getByRole("link", { name: "Earlier month" }).click();
    await expect(glance.getByRole("link", { name: "Later month" })).toBeVisible();
    const want = glance.getByRole("link", { name: /^Want/ });
    const figure = (await want.innerText()).replace("Want", "").trim();
    await want.click();
    await expect(page.getByRole("search")).toContainText(figure);
    await expect(page.getByRole("search")).toBeInViewport();

    // So does a limit, which counts only some items of an order.
    const limit = panels.getByRole("link", { name: /^Groceries/ });
    await page.route(
      /budget=/,
      async (route) => {
        await expect(limit).toHaveCSS("cursor", "progress");
        await route.continue();
      },
      { times: 1 },
    );
    await limit.click();
    const groceries = page.getByRole("dialog", { name: "Groceries" });
    const spent = await groceries.getByText(/ spent from /).innerText();
    const shares = await groceries.locator("li a > :last-child").allInnerTexts();
    expect(shares.reduce((sum, share) => sum + centsIn(share), 0)).toBe(centsIn(spent));
    await groceries
      .getByRole("link", { name: /Trader Joe's/ })
      .first()
      .click();
    await expect(page.getByRole("dialog", { name: /Trader Joe's/ })).toContainText("TRADER JOE'S #552");

    await page.keyboard.press("Escape");

    for (const { href, label } of EVERY_PAGE) {
      await sharedTest.step(label, async () => {
        await follow(page, href);
        await expect(banner).toBeVisible();
        await expectFinished(page);
        await expectLegibleInDark(page);
      });
    }

    const answers = [
      "I'm keeping it",
      "I cancelled it",
      "Settled",
      "It came another way",
      "Noted",
      "Let it go",
      "Looks right",
      "Same purchase",
      "It's mine",
    ];
    for (const [index, answer] of answers.entries()) {
      await expect(page.getByRole("link", { name: `Needs you ${answers.length - index}` })).toBeVisible();
      await page.getByRole("button", { name: answer }).click();
    }
    await expect(page.getByText("Nothing needs you")).toBeVisible();

    await page.getByRole("link", { name: "Memories", exact: true }).click();
    await page.getByRole("button", { name: "Hide first steps" }).click();
    await expect(page.getByRole("region", { name: "First steps" })).toBeHidden();
    await banner.getByRole("button", { name: "Remove sample" }).click();
    await expect(page.getByRole("heading", { name: "No memories yet" })).toBeVisible();
    await expect(banner).toBeHidden();
    await expect(page.getByRole("link", { name: "Needs you", exact: true })).toBeVisible();

    await page.getByRole("button", { name: "Try sample data" }).click();
    await expect(banner).toBeVisible();
    const transactions = [{ date: "2026-03-20", amount: "-7.50", description: "QUINCE BAKERY" }];
    await app.json("POST /api/transactions", { transactions });
    await expect(banner).toContainText("The sample was removed", { timeout: LOADING_MS });
    await banner.getByRole("button", { name: "Dismiss" }).click();
    await expect(banner).toBeHidden();
  },
);
