import { serve } from "./extension/shop";
import { expect, expectFinished, sharedTest, test, visit } from "./support";

sharedTest("tries a purchase, parks it, and lets it go", async ({ page, app }) => {
  await app.call("PUT /api/notes/Budget.md", "- Electronics: $300 a month");
  await visit(page, "/checkout");
  await expect(page.getByText("Nothing weighed yet")).toBeVisible();

  const product = "<b>Sony</b> WH-1000XM5 headphones";
  await page.getByLabel("Product").fill(product);
  await page.getByLabel("Price").fill("349.99");
  await page.getByRole("button", { name: "Ask Keepsake" }).click();
  const verdict = page.getByRole("region", { name: "Verdict" });
  await expect(verdict).toContainText("Electronics limit in Budget.md has $300 left");
  await expectFinished(page);

  await verdict.getByRole("button", { name: "Park for 25 hours" }).click();
  await page.getByRole("button", { name: "Let it go" }).click();
  await page.getByRole("link", { name: "1 thing skipped" }).click();
  await expect(page.getByRole("heading", { name: /^Skipped in/ })).toBeVisible();

  await page.getByRole("button", { name: product }).click();
  await expect(page.getByRole("dialog").getByRole("list", { name: "Evidence" })).toContainText("$49.99 more");
  await expectFinished(page);
});

const statementOf = (row: string) =>
  `Date,Description,Debit,Credit\n${new Date().toISOString().slice(0, 10)},${row}`;

sharedTest(
  "settles a cart line by line, and asks about a charge for a skipped one",
  async ({ page, app }) => {
    const items = [
      { name: "Sony WH-1000XM5 headphones", price: 349.99, url: "https://bestbuy.example/sony" },
      { name: "Cedar candle", price: 25, quantity: 2 },
    ];
    const cart = { p_impulse_fast: 0, product: "Your cart", cost: 399.99, website: "bestbuy.example", items };
    const { id } = await app.json("POST /api/analyze", cart);
    await app.json(`POST /api/decisions/${id}`, { outcome: "parked" });
    await visit(page, "/checkout");
    await expect(page.getByRole("link", { name: items[0].name })).toHaveAttribute("href", /\/sony$/);
    await page.getByRole("button", { name: "Let it go" }).first().click();
    await expect(page.getByRole("link", { name: "1 thing skipped" })).toBeVisible();
    await expect(page.getByText("2 × Cedar candle")).toBeVisible();

    await app.call("POST /api/import?name=card.csv", statementOf("BEST BUY 00123,378.86,"));
    await app.settle();
    await visit(page, "/needs-you");
    await expect(page.getByRole("link", { name: "Best Buy charged $378.86" })).toBeVisible();
    await expectFinished(page);
    await page.getByRole("button", { name: "I bought it" }).click();
    await expect
      .poll(async () => (await app.json(`GET /api/decisions/${id}`)).lines)
      .toMatchObject([{ outcome: "bought" }, { outcome: "parked" }]);
  },
);

sharedTest(
  "tries the rules on the past, and leads to a purchase that would have paused",
  async ({ page, app }) => {
    await app.call("PUT /api/notes/Goals.md", "- Sleep on anything over $150");
    await app.call("POST /api/import?name=card.csv", statementOf("DELTA AIR LINES,1100.00,"));
    await app.settle();
    await visit(page, "/checkout");
    await page.getByRole("button", { name: "Try on my past" }).click();
    await expect(page.getByText("Of 1 purchase, 1 would have paused, worth $1,100.")).toBeVisible();
    await expectFinished(page);
    await page.getByRole("link", { name: /Delta/ }).click();
    await expect(page.getByRole("dialog")).toContainText("$1,100.00");
  },
);

const withListedShop = test.extend<{ shop: { url: string } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async shop({}, use) {
    const shop = await serve((_, response) =>
      response.setHeader("content-type", "text/html").end("<h1>Shop</h1>"),
    );
    await use(shop);
    shop.close();
  },
  settings: ({ shop }, use) => use({ KEEPSAKE_ALLOWED_ORIGINS: shop.url }),
  args: ["--open-api"],
});

withListedShop(
  "serves ImpulseGuard's tokenless client from a listed shop, and nothing more",
  async ({ app, browser, shop }) => {
    await expect.poll(() => app.output).toContain("--open-api");

    const page = await browser.newPage();
    const body = JSON.stringify({
      p_impulse_fast: 0.2,
      product: "Gallon of milk",
      cost: 6.99,
      website: "shop.example",
    });
    const post = (path: string) =>
      page.evaluate(
        ([url, body]) =>
          fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body }).then(
            async (response) => ({ status: response.status, ...(await response.json()) }),
            () => "blocked",
          ),
        [`${app.url}${path}`, body],
      );

    await page.goto(shop.url);
    const analysis = await post("/analyze");
    expect(analysis).toMatchObject({ status: 200, intervention_action: "NONE" });
    expect(await post("/sync-memory")).toMatchObject({ files_indexed: 4 });
    expect(await post(`/api/decisions/${analysis.id}`)).toMatchObject({ status: 401 });

    await page.goto(shop.url.replace("127.0.0.1", "localhost"));
    expect(await post("/analyze")).toBe("blocked");
    expect((await app.json("GET /api/decisions")).items).toHaveLength(1);
    await page.close();
  },
);
