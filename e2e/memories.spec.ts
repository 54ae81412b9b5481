import { receiptMail } from "../tests/fixtures/memories/receipt-mail";
import { expect, expectFinished, test, visit } from "./support";

const CARD = `Date,Description,Amount
2026-03-16,THE HOME DEPOT #4402,-129.00
2026-03-15,SQ *BLUE BOTTLE,-4.50
2026-03-13,PAYPAL INST XFER,-25.00
2026-03-12,ONLINE TRANSFER TO SAVINGS,-300.00`;

const RECEIPTS = [
  receiptMail({
    shop: "The Home Depot",
    date: "2026-03-14",
    order: "W1002003",
    items: [["Cordless Drill", "129.00"]],
  }),
  receiptMail({
    shop: "Fernwood",
    date: "2026-03-13",
    order: "F-88120",
    items: [["Beeswax Candle", "25.00"]],
  }),
];

test("memories are reviewed, sorted, opened, searched and overruled", async ({ page, app }) => {
  await visit(page, "/memories");
  await expect(page.getByRole("heading", { name: "No memories yet" })).toBeVisible();

  await app.json("POST /api/import?name=card.csv&spending=negative", CARD);
  for (const mail of RECEIPTS) await app.json("POST /api/import?name=receipt.eml", mail);
  await app.settle();
  await visit(page, page.url());
  const row = (text: string) => page.locator("#list").getByRole("listitem").filter({ hasText: text });
  const pile = (text: string, name: string) => row(text).getByRole("button", { name, exact: true });
  await expect(row("Cordless drill from Home Depot")).toContainText("Enriched");
  await expectFinished(page);

  await page.getByText("A receipt waits for your word").click();
  await page.getByRole("button", { name: "Same purchase" }).click();
  await expect(row("Beeswax candle from Fernwood")).toContainText("Enriched");

  await page.keyboard.press("j");
  await page.keyboard.press("2");
  await page.keyboard.press("1");
  await expect(pile("Blue Bottle", "Want")).toHaveAttribute("aria-pressed", "true");
  await expect(pile("Cordless drill from", "Need")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("z");
  await expect(pile("Cordless drill from", "Need")).toHaveAttribute("aria-pressed", "false");
  await expect
    .poll(async () =>
      (await app.json("GET /api/memories")).items.map((memory: { pile: string }) => memory.pile),
    )
    .toEqual(["want", null, null]);

  await page.getByRole("searchbox").fill("that drill");
  await expect(row("Coffee at Blue Bottle").getByRole("group")).toBeHidden();
  await page.getByRole("button", { name: "Cordless drill from Home Depot" }).click();
  await expect(page).toHaveURL(/q=that\+drill.*memory=/);
  await visit(page, page.url());
  const sheet = page.getByRole("dialog");
  await expect(sheet).toContainText("THE HOME DEPOT #4402");
  await expectFinished(page);
  await sheet.getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("button", { name: "Cordless drill from Home Depot" })).toBeHidden();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("button", { name: "Cordless drill from Home Depot" })).toBeVisible();

  await page.getByRole("button", { name: "Clear filters" }).click();
  await page.getByRole("button", { name: "Not counted" }).click();
  await page.getByRole("button", { name: "Count ONLINE TRANSFER" }).click();
  await expect(page.getByRole("heading", { name: "Nothing is left out" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator("#list")).toContainText("$300.00");
});
