import { dayIn } from "../lib/base/dates";
import { untidyYears } from "../tests/fixtures/untidy-years";
import { expect, expectFinished, expectLegibleInDark, file, sharedTest, visit } from "./support";

const READ = { timeout: 60_000 };

sharedTest(
  "on a phone, files lead to a named purchase, the replay, and a handful of questions",
  async ({ page, app }) => {
    const { mails, statement } = untidyYears(dayIn("UTC"), 5);
    await page.setViewportSize({ width: 390, height: 844 });
    await visit(page, "/memories");
    for (const way of ["Connect mail", "Connect a bank", "Try sample data", "Drop files here"])
      await expect(page.getByText(way)).toBeInViewport({ ratio: 1 });
    await page
      .getByLabel(/Drop files here/)
      .setInputFiles([
        file("card.csv", statement),
        ...mails.map((mail, index) => file(`${index}.eml`, mail)),
      ]);
    await expect(page.getByRole("link", { name: "Needs you 5" })).toBeVisible(READ);
    await app.settle();
    await expect(page.locator("#list").getByText("Rain Jacket from Fernhill").first()).toBeVisible(READ);
    await expect(page.locator("#list").getByText("Groceries at Safeway").first()).toBeInViewport();

    await page.getByRole("link", { name: "See what Keepsake would have paused" }).click();
    await expect(page.getByText(/^Of \d+ purchases, 1 would have paused/)).toBeInViewport();
    await page.getByRole("button", { name: "Answer a few questions" }).click();
    await page.getByLabel("Clothing").fill("30");
    await page.getByRole("button", { name: "Write my notes" }).click();
    await expect(page.getByText("Your $30 Clothing limit")).toBeInViewport(READ);
    await page.getByRole("link", { name: "Memories", exact: true }).click();
    await expect(page.getByRole("link", { name: /Get the extension/ })).toBeInViewport();

    await page.getByRole("link", { name: "Needs you 5" }).click();
    await expect(page.getByRole("heading", { level: 2 })).toHaveText([
      "Money at stake",
      "The same purchase?",
      "Older alerts",
      "Did you buy this?",
      "Bank rows that could not be read",
    ]);
    await expect(page.getByRole("button", { name: "Same purchase" })).toHaveCount(0);
    await page.locator("summary", { hasText: "5 possible matches $576.85" }).press("Enter");
    await expectFinished(page);
    await expectLegibleInDark(page);
    await page.getByRole("button", { name: "Link the 5 whose sums agree" }).click();
    await expect(page.getByRole("link", { name: "Needs you 4" })).toBeVisible();
    await page.getByRole("button", { name: "Undo" }).click();
    await expect(page.getByText("5 possible matches")).toBeVisible(READ);

    await page.getByRole("button", { name: "Dismiss all 2" }).click();
    await page.getByText("5 unsure receipts").click();
    await page.getByRole("button", { name: "Delete the 5 with no total" }).click();
    await expect(page.getByRole("link", { name: "Needs you 3" })).toBeVisible();
    await expect(page.getByRole("heading", { level: 2 })).toHaveCount(3);
  },
);
