import { dayIn, monthOf } from "../lib/base/dates";
import { expect, expectFinished, expectLegibleInDark, sharedTest, visit } from "./support";

sharedTest(
  "set a limit from the recent average, change it, and see how last month ended",
  async ({ page, app }) => {
    const today = dayIn("UTC");
    const rows = `${monthOf(today, -1).from},BEST BUY #0421,83.20,\n${today},BEST BUY #0421,20.00,\n${today},STARBUCKS STORE 12,12.00,\n`;
    await app.json("POST /api/import?name=card.csv", `Date,Description,Debit,Credit\n${rows}`);
    await app.settle();
    await visit(page, "/spending/budgets");
    await expect(page.getByText("No limits yet")).toBeVisible();

    await page.getByRole("button", { name: "Electronics" }).click();
    await expect(page.getByText("Usually $83.20")).toBeVisible();
    await expect(page.getByLabel("Amount")).toHaveValue("85");
    await page.getByLabel("Rolls over").click();
    await expectFinished(page);
    await page.getByRole("button", { name: "Save the limit" }).click();
    const limits = page.getByRole("list", { name: "Limits" }).locator("> li");
    await expect(limits).toContainText(["$65 left"]);

    await page.getByRole("button", { name: "Add a limit" }).click();
    await page.getByLabel("Name").fill("Coffee");
    await page.getByLabel("Amount").fill("10");
    await page.getByRole("button", { name: "Save the limit" }).click();
    await expect(limits).toContainText(["$2 over", "$65 left"]);
    await expectFinished(page);
    await expectLegibleInDark(page);
    expect(await (await app.call("GET /api/notes/Budget.md")).text()).toContain(
      "- Electronics: $85 a month, rolls over\n- Coffee: $10 a month\n",
    );

    await page.getByRole("button", { name: "Change the limit on Coffee" }).click();
    await page.getByRole("button", { name: "Remove" }).click();
    await expect(limits).toHaveCount(1);
    await page.getByRole("link", { name: "Earlier", exact: true }).click();
    await expect(limits).toContainText(["$1.80 left"]);
    await page.getByRole("link", { name: /Electronics/ }).click();
    await expect(page.getByRole("dialog")).toContainText("$83.20 spent");
  },
);
