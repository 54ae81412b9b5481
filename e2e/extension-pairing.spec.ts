import { expect } from "@playwright/test";
import { COMMON_SITES } from "@/extension/sites";
import { test } from "./extension/fixtures";
import { openShadowTrees } from "./extension/overlay";
import { cart } from "./extension/shop";
import { expectFinished } from "./support";

test("pairs with one code, then offers site access and a trial", async ({ world: { app, browser } }) => {
  await browser.empty();
  const settings = await browser.context.newPage();
  await settings.goto(`${app.url}/settings/extension`);
  const download = settings.getByRole("link", { name: "Download" });
  await expect(download).toHaveAttribute("href", "/api/extension/download");
  const pairing = settings.waitForResponse("**/api/extension/pairings");
  await settings.getByRole("button", { name: "Make a pairing code" }).click();
  const { id: tokenId } = await (await pairing).json();
  const code = await settings.getByText(/^keepsake_/).innerText();
  await expectFinished(settings);
  await expect.poll(browser.badge).toBe("!");

  const setup = await browser.context.newPage();
  await openShadowTrees(setup);
  await setup.goto(browser.pageUrl("setup"));
  for (const [typed, complaint] of [
    ["hello", "not a pairing code"],
    [code.slice(0, -4), "does not accept"],
  ] as const) {
    await setup.getByLabel("Pairing code").fill(typed);
    await setup.keyboard.press("Enter");
    await expect(setup.getByRole("alert")).toContainText(complaint);
  }
  await setup.getByLabel("Pairing code").fill(code);
  await setup.keyboard.press("Enter");
  await expect.poll(browser.badge).toBe("");
  await expectFinished(setup);

  await browser.consentTo(COMMON_SITES);
  await setup.getByRole("button", { name: "Common shops and travel sites" }).click();
  await expect(setup.getByText("Common shops", { exact: true })).toBeVisible();

  for (const kind of ["A question", "A countdown", "A sentence to type"]) {
    await setup.getByRole("button", { name: kind }).click();
    await expectFinished(setup);
    await setup.getByRole("button", { name: "Park for a day" }).click();
    await expect(setup.getByRole("status")).toContainText("In a shop, it would be parked");
  }
  expect((await app.json("GET /api/checkout/summary")).parked).toEqual([]);
  await expect(settings.getByText("This browser is paired.")).toBeVisible();

  await app.json(`DELETE /api/tokens/${tokenId}`);
  await expect(setup.getByText("This browser was unpaired in Keepsake.")).toBeVisible();
  await expect(setup.getByText("Paired", { exact: true })).toBeHidden();
  await Promise.all([settings.close(), setup.close()]);
});

test("a parked cart shows in the popup, which can turn the site off", async ({
  shopper,
  world: { browser },
}) => {
  await shopper.visit("/cart", "Wireless headphones", "349.00");
  await shopper.click("Checkout");
  await shopper.press("Park for a day");
  await shopper.expectOutcome("Wireless headphones", "parked");
  expect(shopper.analyses()).toMatchObject([
    { cost: 354, items: [{ name: "Wireless headphones", price: 349, quantity: 1 }] },
  ]);

  const popup = await browser.context.newPage();
  await shopper.page.bringToFront();
  await popup.goto(browser.pageUrl("popup"));
  await expect(popup.getByRole("status")).toHaveText("Connected");
  await expect(popup.getByRole("listitem")).toContainText([
    /Books.*\$20 left/,
    /Electronics.*\$300 left/,
    /Wireless headphones.*\$3(49|54)/,
  ]);
  await expectFinished(popup);
  await popup.getByRole("switch", { name: "Use on 127.0.0.1" }).uncheck();
  await expect
    .poll(() => popup.evaluate(() => chrome.storage.local.get("sitesOff")))
    .toEqual({ sitesOff: ["127.0.0.1"] });
  await popup.close();

  await shopper.click("Checkout");
  await expect(shopper.page.getByRole("heading")).toHaveText("Checkout");
  expect(shopper.analyses()).toHaveLength(1);
});

test("with a revoked token the click goes through, and the popup says what to do", async ({
  shopper,
  tokenId,
  world: { app, browser, shop },
}) => {
  await app.json(`DELETE /api/tokens/${tokenId}`);
  await shopper.visit("/product", "Scented candle", "18.00");
  await shopper.click("Add to cart");
  await cart(shopper.page);
  expect(shop.posts).toEqual(["/cart sku=7"]);
  await expect.poll(browser.badge).toBe("!");

  await shopper.page.goto(browser.pageUrl("popup"));
  await expect(shopper.page.getByRole("button", { name: "Pair again" })).toBeVisible();
});

test("a choice made while Keepsake is down is recorded once it is back", async ({
  shopper,
  world: { browser, wire },
}) => {
  await shopper.visit("/product", "Beeswax candle", "15.00");
  await shopper.click("Add to cart");
  await shopper.hears("dialog: ");
  wire.state = "cut";
  await shopper.press("Not now");
  await expect.poll(browser.badge).toBe("!");

  wire.state = "up";
  await shopper.page.goto(browser.pageUrl("popup"));
  await shopper.expectOutcome("Beeswax candle", "skipped");
});
