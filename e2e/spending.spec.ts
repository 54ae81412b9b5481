import { receiptMail } from "../tests/fixtures/memories/receipt-mail";
import { expect, expectFinished, sharedTest, visit } from "./support";

const CARD = `Date,Description,Amount
2026-02-14,SAFEWAY #12,-30.00
2026-03-01,ACME CORP PAYROLL,2000.00
2026-03-03,AMZN Mktp US*TW7KN5RV3,-100.00
2026-03-05,SAFEWAY #12,-40.00
2026-03-06,QUILLON,-300.00
2026-03-07,TARNWICK,-20.00`;

const ORDER = receiptMail({
  shop: "Amazon",
  date: "2026-03-02",
  order: "112-4455667-1234567",
  items: [
    ["Dry dog food", "60.00"],
    ["Anker power bank", "40.00"],
  ],
});

sharedTest("spending is divided, opened, tidied, split, tagged and ruled", async ({ page, app }) => {
  await app.json("POST /api/import?name=card.csv&spending=negative", CARD);
  await app.json("POST /api/import?name=order.eml", ORDER);
  await app.settle();
  const row = (text: string) => page.getByRole("main").getByRole("listitem").filter({ hasText: text });
  const groups = async (by = "category") =>
    Object.fromEntries(
      (await app.json(`GET /api/spending?by=${by}`)).groups.map(({ key, amount }) => [key, amount]),
    );

  await visit(page, "/spending");
  await expect(page.getByRole("main")).toContainText("$2,000.00 came in, and you kept $1,540.00");
  await expect(row("Groceries")).toContainText("was $30");
  await expectFinished(page);
  await page.getByRole("link", { name: /^Electronics/ }).click();
  await expect(row("from Amazon")).toContainText("Part of $100.00");
  await expect(page.getByRole("region", { name: "The month at a glance" })).toContainText("$40.00");

  await visit(page, "/spending/tidy");
  await expect(page.getByRole("heading", { name: "Quillon" })).toBeVisible();
  await expectFinished(page);
  await page.keyboard.press(
    await page.getByRole("button", { name: "Pets" }).getAttribute("aria-keyshortcuts"),
  );
  await expect(page.getByRole("heading", { name: "Tarnwick" })).toBeVisible();
  await expect.poll(groups).toMatchObject({ pets: "360.00" });

  await visit(page, "/memories");
  // The list is shown a moment before it hears keys.
  await expect(async () => {
    await page.keyboard.press("k");
    await expect(page.getByRole("button", { name: "Payment to Tarnwick", exact: true })).toBeFocused({
      timeout: 500,
    });
  }).toPass();
  await page.keyboard.press("x");
  await page.keyboard.press("x");
  await expect(page.getByText("2 selected")).toBeVisible();
  await page.keyboard.press("t");
  await page.keyboard.type("tax\n");
  await expect(row("#tax")).toHaveCount(2);
  await expectFinished(page);
  await page.getByRole("button", { name: "Stop selecting" }).click();
  await page.keyboard.press("z");
  await expect(row("#tax")).toHaveCount(0);

  const sheet = page.getByRole("dialog");
  await page.getByRole("button", { name: "Groceries at Safeway", exact: true }).first().click();
  await sheet.getByRole("button", { name: "Split" }).click();
  await page.getByLabel("Category of part 2").selectOption("Gifts and giving");
  await page.getByLabel("Amount of part 2").fill("12,50");
  await page.getByRole("alertdialog").getByRole("button", { name: "Save" }).click();
  await expect.poll(groups).toMatchObject({ gifts: "12.50", groceries: "57.50" });
  await sheet.getByLabel("Category", { exact: true }).selectOption("Household");
  await expect.poll(groups).toMatchObject({ household: "40.00", groceries: "30.00" });
  await sheet.getByRole("button", { name: "Always for this merchant" }).click();
  await expect.poll(groups).toMatchObject({ household: "70.00" });
  await expectFinished(page);

  await visit(page, "/settings/categories");
  await page.getByLabel("New category").fill("Boat");
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await page.getByRole("button", { name: "New choice" }).click();
  await page.getByLabel("Text has").fill("tarn");
  await page.getByRole("alertdialog").getByLabel("Category").selectOption("Boat");
  await expect(page.getByRole("alertdialog")).toContainText("It would change 1 memory.");
  await expectFinished(page);
  await page.getByRole("button", { name: "Save" }).click();
  await expect.poll(groups).toMatchObject({ "own-boat": "20.00" });
});
