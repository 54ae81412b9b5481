import { receiptMail } from "../tests/fixtures/memories/receipt-mail";
import { expect, expectFinished, sharedTest, visit } from "./support";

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

sharedTest("memories are reviewed, sorted, opened, searched and overruled", async ({ page, app }) => {
  await app.json("POST /api/import?name=card.csv&spending=negative", CARD);
  for (const mail of RECEIPTS) await app.json("POST /api/import?name=receipt.eml", mail);
  await app.settle();
  await visit(page, "/memories");
  const row = (text: string) => page.locator("#list").getByRole("listitem").filter({ hasText: text });
  const pile = (text: string, name: string) => row(text).getByRole("button", { name, exact: true });
  await expect(row("Cordless drill from Home Depot")).toContainText("Enriched");

  await page.getByRole("link", { name: /^Needs you/ }).click();
  await page.getByRole("button", { name: "Same purchase" }).click();
  await expect(page.getByText("Linked. They count as one.")).toBeVisible();
  await app.settle();
  await page.getByRole("link", { name: "Memories", exact: true }).click();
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

  const sheet = page.getByRole("dialog");
  await page.getByRole("button", { name: "Coffee at Blue Bottle", exact: true }).click();
  await expect(sheet).toContainText("SQ *BLUE BOTTLE");
  await page.keyboard.press("j");
  await expect(sheet).toContainText("THE HOME DEPOT #4402");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Cordless drill from Home Depot" })).toBeFocused();

  const search = page.getByRole("searchbox");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const place = await search.boundingBox();
  await search.fill("that drill");
  await expect(row("Coffee at Blue Bottle").getByRole("group")).toBeHidden();
  expect(await search.boundingBox(), "a short result leaves the field in place").toEqual(place);
  await page.getByRole("button", { name: "Cordless drill from Home Depot" }).click();
  await expect(page).toHaveURL(/q=that\+drill.*memory=/);
  const scrolled = await page.evaluate(() => scrollY);
  await sheet.getByRole("button", { name: "Cut", exact: true }).click();
  await expect(page.locator('[aria-label="The month at a glance"]')).toContainText("Cut $129");
  expect(scrolled).toBeGreaterThan(0);
  expect(await page.evaluate(() => scrollY), "a refresh keeps the list in place").toBeGreaterThan(
    scrolled / 2,
  );
  await visit(page, page.url());
  await expect(sheet).toContainText("THE HOME DEPOT #4402");
  await expectFinished(page);
  await sheet.getByRole("button", { name: "Delete" }).click();
  // A toast waits while it is pointed at, however long a slow machine takes over the list.
  await page.getByRole("button", { name: "Undo" }).hover();
  await expect(page.getByRole("button", { name: "Cordless drill from Home Depot" })).toBeHidden();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("button", { name: "Cordless drill from Home Depot" })).toBeVisible();

  await page.getByRole("button", { name: "Clear filters" }).click();
  await page.getByRole("button", { name: "Not counted" }).click();
  await page.getByRole("button", { name: "Count ONLINE TRANSFER" }).click();
  await expect(page.getByRole("heading", { name: "Nothing is left out" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator("#list")).toContainText("$300.00");

  await page.keyboard.press("Control+k");
  await page.getByRole("combobox", { name: /^Search memories/ }).fill("beeswax");
  await page.getByRole("option", { name: /Beeswax candle from Fernwood/ }).click();
  await expect(sheet).toContainText("PAYPAL INST XFER");

  await page.keyboard.press("Escape");
  await expect(page).not.toHaveURL(/memory=/);

  // Every request that fails is an error in the console.
  page.removeAllListeners("console");
  await page.context().setOffline(true);
  await page.getByRole("button", { name: "Coffee at Blue Bottle", exact: true }).click();
  await expect(sheet).toContainText("could not be reached");
  await page.context().setOffline(false);
  await expect(sheet).toContainText("SQ *BLUE BOTTLE");
  expect((await page.request.get("/favicon.ico")).status()).toBe(200);
});

sharedTest("closing a memory goes back, and undo outlasts a search", async ({ page, app }) => {
  await app.json("POST /api/import?name=card.csv&spending=negative", CARD);
  await app.settle();
  await visit(page, "/memories");
  const sheet = page.getByRole("dialog");
  const rows = page.locator("#list").getByRole("listitem");
  const cut = rows.filter({ hasText: "Blue Bottle" }).getByRole("button", { name: "Cut", exact: true });

  // The list is drawn before it listens.
  await expect(async () => {
    if (!page.url().includes("memory=")) await rows.getByRole("button", { name: /^Coffee at/ }).click();
    await expect(page).toHaveURL(/memory=/, { timeout: 3000 });
  }).toPass();
  await page.keyboard.press("Escape");
  await expect(page).not.toHaveURL(/memory=/);
  await page.goForward();
  await expect(sheet).toContainText("SQ *BLUE BOTTLE");
  await sheet.getByRole("button", { name: "Cut", exact: true }).click();
  await page.keyboard.press("Escape");
  await expect(page.locator('[aria-label="The month at a glance"]')).toContainText(/Cut \$[45]/);

  await page.getByRole("searchbox").fill("4.50");
  await expect(rows).toHaveCount(1);
  await expect(cut).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("searchbox").blur();
  await page.keyboard.press("z");
  await expect(cut).toHaveAttribute("aria-pressed", "false");

  await page.getByRole("button", { name: "Coffee at Blue Bottle", exact: true }).click();
  await sheet.getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("Nothing matches")).toBeVisible();
});

const OUTSIZE = `Date,Description,Amount,Currency
2026-03-16,${"DONAUDAMPFSCHIFFFAHRT".repeat(4)},-1234567.89,USD
2026-03-15,WARUNG MAKAN,-12500000.00,IDR
2026-03-14,SAFEWAY #12,-40.25,USD`;
const UNCLEAR_DATES = "Date,Description,Amount\n02/03/2026,KIOSK,-4.50";

sharedTest(
  "files dropped anywhere come in, and one that asks outlasts the first screen",
  async ({ page }) => {
    const drop = async (files: Record<string, string>) => {
      const dataTransfer = await page.evaluateHandle((contents) => {
        const transfer = new DataTransfer();
        for (const [name, text] of Object.entries(contents)) transfer.items.add(new File([text], name));
        return transfer;
      }, files);
      await page.locator("h1").dispatchEvent("dragover", { dataTransfer });
      await expect(page.getByText("Drop to add")).toBeVisible();
      await page.locator("h1").dispatchEvent("drop", { dataTransfer });
    };
    await visit(page, "/memories");
    await drop({ "unclear.csv": UNCLEAR_DATES, "outsize.csv": OUTSIZE });

    const glance = page.getByRole("region", { name: "The month at a glance" });
    await expect(glance.getByRole("link", { name: "$1,234,608.14" }).first()).toBeInViewport();
    await expect(page.getByText("1 file needs an answer")).toBeVisible();
    await expectFinished(page);
    await glance.getByRole("link", { name: "IDR 12,500,000.00" }).click();
    await expect(page.getByRole("search")).toContainText("1 memory");
    await expectFinished(page);

    await page.getByRole("button", { name: "Show files" }).click();
    await page.getByRole("button", { name: "Day first" }).click();
    await expect(page.getByRole("dialog")).toContainText("1 transaction added.");
    await page.keyboard.press("Escape");
    await drop({ "again.csv": OUTSIZE });
    await expect(page.getByRole("dialog")).toContainText("3 already there");
  },
);
