import { expect } from "@playwright/test";
import { startModel } from "@/tests/stand-ins/model";
import { AppProcess } from "@/tests/support/app-process";
import { pair, test } from "./extension/fixtures";
import { overlayOf } from "./extension/overlay";
import { startRelay } from "./extension/relay";
import { cart, type Row, thanks } from "./extension/shop";

/** Well over the time that a pointer needs to count as settled. */
const REST_MS = 800;

test("NONE shows nothing, and only the purchase and a score are sent", async ({
  shopper,
  world: { shop, wire },
}) => {
  await shopper.visit("/product", "Gallon of milk", "6.99");
  await shopper.page.getByRole("heading").click();
  await shopper.page.getByRole("button").hover();
  await shopper.page.waitForTimeout(REST_MS);
  expect(wire.sent, "there is no model to prepare").toEqual([]);

  await shopper.click("Add to cart");
  await cart(shopper.page);
  expect(shop.posts).toEqual(["/cart sku=7"]);
  const url = shop.at("/product", ["Gallon of milk", "6.99"]);
  expect(shopper.analyses()).toEqual([
    {
      product: "Gallon of milk",
      cost: 6.99,
      currency: "USD",
      website: "127.0.0.1",
      url,
      items: [{ name: "Gallon of milk", price: 6.99, quantity: 1, url, isPassed: false }],
      hour: expect.any(Number),
      p_impulse_fast: expect.any(Number),
      deadline_ms: expect.any(Number),
      fallback: "built-in",
    },
  ]);
  expect(shopper.analyses()[0].deadline_ms).toBeLessThan(2500);
});

test("a shop that wants a real click gets the next one untouched", async ({ shopper, world: { shop } }) => {
  await shopper.visit("/product", "Gallon of milk", "6.99");
  await shopper.page.evaluate(() =>
    document.addEventListener("click", (event) => {
      if (event.isTrusted) return;
      event.preventDefault();
      document.title = "Refused";
    }),
  );
  await shopper.click("Add to cart");
  await expect(shopper.page).toHaveTitle("Refused");
  await shopper.click("Add to cart");
  await cart(shopper.page);
  expect(shop.posts).toEqual(["/cart sku=7"]);
});

test("with no price it stays out of the way", async ({ shopper }) => {
  await shopper.visit("/product", "Scented candle", "");
  await shopper.click("Add to cart");
  await cart(shopper.page);
  expect(shopper.analyses()).toEqual([]);
});

test("MIRROR asks a question that the page cannot read, and Not now has the focus", async ({
  shopper,
  world,
}) => {
  const { page } = shopper;
  const novel = "Paperback novel <img src=x>";
  await shopper.visit("/product", novel, "24.00");
  await page.getByRole("button").press("Enter");
  await shopper.hears("Will you still want this next week?");
  await shopper.hears("Books");
  await shopper.hears(novel);
  expect(await shopper.is("button: Not now", "focused")).toBe(true);
  expect(
    await page.evaluate(
      "[find('Books') || find('This is wrong'), document.documentElement.lastChild.shadowRoot]",
    ),
  ).toEqual([false, null]);
  expect(await page.content()).not.toContain("Books");

  await page.keyboard.press("Enter");
  await shopper.expectOutcome(novel, "skipped");
  await expect(page.getByRole("button")).toBeFocused();

  await shopper.visit("/product", "Hardcover book", "25.00");
  await shopper.click("Add to cart");
  await shopper.hears("dialog: ");
  await page.keyboard.press("Escape");
  await shopper.expectOutcome("Hardcover book", "skipped");
  expect(world.shop.posts).toEqual([]);
});

test("COOLDOWN counts down, and the pass then holds through checkout", async ({
  shopper,
  world: { shop },
}) => {
  await shopper.visit("/product", "Scented candle", "18.00");
  await shopper.click("Add to cart");
  await shopper.hears("You can buy it after a short wait.");
  await shopper.press("Buy anyway");
  expect(await shopper.is("button: Buy anyway", "disabled")).toBe(true);
  await shopper.hears("The wait is over.");
  expect(shop.posts).toEqual([]);
  await shopper.press("Buy anyway");
  await cart(shopper.page);
  await shopper.expectOutcome("Scented candle", "passed");

  await shopper.click("Checkout");
  await shopper.page.getByLabel("Card").fill("4242");
  await shopper.click("Place order");
  await thanks(shopper.page);
  expect(shop.posts).toEqual(["/cart sku=7", "/order card=4242&password="]);
  expect(shopper.analyses()).toHaveLength(1);
  await shopper.expectOutcome("Scented candle", "bought");
});

test("PHRASE wants a sentence, and a button that was drawn anew still buys once", async ({
  shopper,
  world,
}) => {
  const { page } = shopper;
  await shopper.visit("/app", "Poker chips", "900.00");
  await shopper.click("Buy now");
  await shopper.hears("textbox: To buy it, type");
  await page.evaluate("draw()");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("I have thought about this");
  expect(await shopper.is("button: Buy anyway", "disabled")).toBe(true);
  await page.keyboard.type(" and I want it.");
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await thanks(page);
  await shopper.expectOutcome("Poker chips", "bought");
  expect(world.shop.posts).toEqual(["/order from the app"]);
});

test("one Buy anyway covers that thing, in that quantity, until the order is placed", async ({
  shopper,
  world: { shop },
}) => {
  const { page } = shopper;
  const atlas: Row = ["Hardcover road atlas book", "11.00", "2"];
  const soap: Row = ["Dish soap", "3.00"];
  async function isPausedAt(path: string, button: string, ...rows: Row[]) {
    await page.goto(shop.at(path, ...rows));
    await shopper.click(button);
    await shopper.hears("dialog: ");
  }

  await isPausedAt("/product", "Add to cart", atlas);
  await shopper.hears("2 × Hardcover road atlas book");
  await shopper.press("Buy anyway");
  await cart(page);
  await isPausedAt("/cart", "Checkout", [atlas[0], atlas[1], "10"]);
  await shopper.press("Not now");
  await isPausedAt("/pay", "Pay now", ["Not shown", "2640.00"]);
  await shopper.press("Not now");

  await page.goto(shop.at("/cart", ["Hardcover road atl…", "10.50", "2"], soap));
  await shopper.click("Checkout");
  await expect(page.getByRole("heading")).toHaveText("Checkout");
  expect(shopper.analyses().at(-1).items).toEqual([
    { name: "Hardcover road atl…", price: 10.5, quantity: 2, url: `${shop.url}/p/0`, isPassed: true },
    { name: "Dish soap", price: 3, quantity: 1, url: `${shop.url}/p/1`, isPassed: false },
  ]);
  await page.goto(shop.at("/pay", atlas, soap));
  await shopper.click("Pay now");
  await thanks(page);
  expect(shopper.analyses()).toHaveLength(4);
  await expect
    .poll(shopper.history)
    .toEqual(
      expect.arrayContaining([
        "2 × Hardcover road atlas book: bought",
        "10 × Hardcover road atlas book: skipped",
        "1 × An order from 127.0.0.1: skipped",
        "1 × Dish soap: bought",
      ]),
    );

  await isPausedAt("/product", "Add to cart", atlas);
});

test("a booking is paused once, and bought once", async ({ shopper }) => {
  const fair = "Harbour fair ticket with hardcover book";
  await shopper.visit("/stay", fair, "24.00");
  await shopper.click("Reserve");
  await shopper.press("Buy anyway");
  await shopper.click("Request to book");
  await thanks(shopper.page);
  await shopper.expectOutcome(fair, "bought");
  expect(shopper.analyses()).toHaveLength(1);
});

test("a free trial is weighed at its later price, and a mailing list is not", async ({ shopper }) => {
  await shopper.visit("/plan", "Scented candle club", "24.00");
  await shopper.click("Start free trial");
  await shopper.hears("$24.00");
  await shopper.press("Not now");
  await shopper.click("Subscribe");
  await thanks(shopper.page);
  expect(shopper.analyses()).toHaveLength(1);
});

test("a product's quantity is weighed, and a silent Buy now is bought", async ({
  shopper,
  world: { shop },
}) => {
  await shopper.page.goto(shop.at("/product", ["Wireless mouse", "30.00"]));
  await shopper.click("Add to cart");
  await cart(shopper.page);
  await shopper.expectOutcome("Wireless mouse", "passed");

  await shopper.page.goto(shop.at("/product", ["Wireless mouse", "30.00", "1"]));
  await shopper.page.getByLabel("Quantity").fill("12");
  await shopper.click("Add to cart");
  await shopper.hears("$360.00");
  await shopper.press("Not now");

  await shopper.visit("/app", "Brown rice", "4.00");
  await shopper.click("Buy now");
  await thanks(shopper.page);
  await shopper.expectOutcome("Brown rice", "bought");
});

test("in a small window a pause shows its facts, and they lead to Keepsake", async ({
  shopper,
  world: { browser, wire },
}) => {
  const { page } = shopper;
  await page.setViewportSize({ width: 400, height: 500 });
  await shopper.visit("/product", "Poker chips", "2900.00");
  await shopper.click("Add to cart");
  await shopper.hears("textbox: To buy it, type");

  const [tab] = await Promise.all([
    browser.context.waitForEvent("page"),
    shopper.press("This is wrong", "link"),
  ]);
  await expect(tab).toHaveURL(new RegExp(`^${wire.url}/notes`));
  await tab.close();
  await shopper.press("Not now");
  await shopper.expectOutcome("Poker chips", "skipped");
});

test("a model starts as the pointer settles on the button, and only the click is recorded", async ({
  world: { browser, shop },
}) => {
  let calls = 0;
  const model = await startModel(() => {
    calls += 1;
    return {
      json: {
        impulse_score: 0.4,
        intervention_action: "MIRROR",
        confidence: 0.9,
        reasoning: "You have plenty at home.",
        memory_update: null,
      },
    };
  });
  const app = await new AppProcess({ ...model.settingsFor(), KEEPSAKE_RATE_LIMIT: "off" }).start();
  const wire = await startRelay(app.url);
  const page = await browser.context.newPage();
  const decisions = async () => (await app.json("GET /api/decisions")).items;
  const prepared = () => wire.sent.filter(({ body }) => body.includes('"prepare":true'));
  try {
    await app.settle();
    await pair({ app, browser, wire });
    await expect
      .poll(() => browser.worker.evaluate(() => chrome.storage.local.get("hasModel")))
      .toEqual({ hasModel: true });
    await page.goto(shop.at("/product", ["Oat milk", "4.00"]));
    calls = 0;
    for (const role of ["button", "heading", "button"] as const) {
      await page.getByRole(role).hover();
      await page.waitForTimeout(REST_MS);
    }
    await expect.poll(() => calls).toBe(1);
    expect([prepared().length, await decisions()]).toEqual([1, []]);

    const overlay = await overlayOf(page);
    await page.getByRole("button").click();
    await overlay.hears("heading: You have plenty at home.");
    expect(calls).toBe(1);
    await overlay.press("Not now");
    await expect.poll(decisions).toMatchObject([{ product: "Oat milk", outcome: "skipped" }]);

    await page.getByRole("button").hover();
    await expect.poll(() => calls, "a second click gets a head start too").toBe(2);
  } finally {
    wire.close();
    await Promise.all([page.close(), app.dispose(), model.stop()]);
  }
});

test("a double click places one order, and no payment field is sent", async ({
  shopper,
  world: { shop, wire },
}) => {
  const { page } = shopper;
  await shopper.visit("/checkout", "Toilet paper", "12.00");
  await shopper.click("Place order");
  await page.getByLabel("Card").fill("4242424242424242");
  await page.getByLabel("Password").fill("open-sesame");
  expect(shopper.analyses(), "the form was not complete yet").toEqual([]);

  await page.getByRole("button").dblclick();
  await thanks(page);
  await shopper.expectOutcome("Toilet paper", "bought");
  expect(shop.posts).toEqual(["/order card=4242424242424242&password=open-sesame"]);
  expect(JSON.stringify(wire.sent)).not.toMatch(/42424242|sesame/);
});

for (const [failure, state] of [
  ["down", "cut"],
  ["slow", "stalled"],
] as const) {
  test(`when Keepsake is ${failure}, the click goes through once and a badge shows until it is back`, async ({
    shopper,
    world: { browser, shop, wire },
  }) => {
    await shopper.visit("/app", "Scented candle", "18.00");
    wire.state = state;
    await shopper.page.getByRole("button").click({ clickCount: 3 });
    await thanks(shopper.page);
    await expect.poll(browser.badge).toBe("!");
    expect(shop.posts).toEqual(["/order from the app"]);

    wire.state = "up";
    await browser.ringAlarms();
    await expect.poll(browser.badge).toBe("");
  });
}
