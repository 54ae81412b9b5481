import { NEEDS_YOU, PAGES, SETTINGS_PAGES } from "../components/shell/destinations";
import { expect, expectFinished, test, visit } from "./support";

const EVERY_PAGE = new Set([...PAGES, NEEDS_YOU, ...SETTINGS_PAGES].map(({ href }) => href));
const LOADING_MS = 90_000;

test("the sample lights up every page, in light and dark, and goes in one click", async ({ page }) => {
  test.slow();
  const banner = page.getByRole("region", { name: "Sample data" });
  const glance = page.getByRole("region", { name: "The month at a glance" });
  await visit(page, "/memories");
  await expect(page.getByRole("link", { name: "Connect mail" })).toBeVisible();
  await expect(page.locator("input[type=file]")).toBeAttached();
  await expectFinished(page);
  await page.getByRole("button", { name: "Try sample data" }).click();
  await expect(banner).toContainText("This is sample data", { timeout: LOADING_MS });
  await expect(glance).toContainText("Up from $15.49");
  await expect(glance.locator(".recharts-rectangle").first()).toBeAttached();

  // A figure opens the memories that add up to it.
  await glance.getByRole("link", { name: "Earlier month" }).click();
  await expect(glance.getByRole("link", { name: "Later month" })).toBeVisible();
  const want = glance.getByRole("link", { name: /^Want/ });
  const figure = (await want.innerText()).replace("Want", "").trim();
  await want.click();
  await expect(page.getByRole("search")).toContainText(figure);
  await expect(page.getByRole("search")).toBeInViewport();
  await glance.getByRole("link", { name: /^Groceries/ }).click();
  await page
    .getByRole("dialog", { name: "Groceries" })
    .getByRole("link", { name: /Trader Joe's/ })
    .first()
    .click();
  await expect(page.getByRole("dialog", { name: /Trader Joe's/ })).toContainText("TRADER JOE'S #552");

  for (const href of EVERY_PAGE) {
    await visit(page, href);
    await expect(banner).toBeVisible();
    for (const colorScheme of ["light", "dark"] as const) {
      await test.step(`${href} in ${colorScheme}`, async () => {
        await page.emulateMedia({ colorScheme });
        await expectFinished(page);
      });
    }
  }

  await page.getByRole("link", { name: "Needs you 4" }).click();
  await page.getByRole("button", { name: "Same purchase" }).click();
  await expect(page.getByRole("link", { name: "Needs you 3" })).toBeVisible();

  await page.getByRole("link", { name: "Memories", exact: true }).click();
  await page.getByRole("button", { name: "Hide first steps" }).click();
  await expect(page.getByRole("region", { name: "First steps" })).toBeHidden();
  await banner.getByRole("button", { name: "Remove sample" }).click();
  await expect(page.getByRole("heading", { name: "No memories yet" })).toBeVisible();
  await expect(banner).toBeHidden();
  await expect(page.getByRole("link", { name: "Needs you", exact: true })).toBeVisible();
});
