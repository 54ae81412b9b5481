import { test as base, expect, type Page } from "@playwright/test";
import { fromPairingCode, toPairingCode } from "@/extension/pairing-code";
import type { DecisionView } from "@/lib/features/checkout/contract";
import { AppProcess } from "@/tests/support/app-process";
import { launchWithExtension } from "./browser";
import { overlayOf } from "./overlay";
import { startRelay } from "./relay";
import { startShop } from "./shop";

async function startWorld() {
  const app = await new AppProcess({ KEEPSAKE_RATE_LIMIT: "off" }).start();
  await app.call("PUT /api/notes/Budget.md", "- Books: $20 a month\n- Electronics: $300 a month");
  await app.call("PUT /api/notes/Goals.md", "## Rules\n- No more candles\n- No more poker chips");
  await app.settle();
  // The first analysis loads the embedder, which a shopper's click would not wait for.
  await app.json("POST /api/analyze", {
    p_impulse_fast: 0,
    product: "Bread",
    cost: 2,
    website: "bakery.example",
  });

  const download = await app.call("GET /api/extension/download");
  const browser = await launchWithExtension(new Uint8Array(await download.arrayBuffer()));
  await browser.context.request.get(app.link, { maxRedirects: 0 });
  return { app, browser, shop: await startShop(), wire: await startRelay(app.url) };
}

type World = Awaited<ReturnType<typeof startWorld>>;

/** A tab, and what a shopper does in it. */
async function shopperIn(page: Page, { app, shop, wire }: World) {
  const overlay = await overlayOf(page);
  const decisionOn = async (product: string) =>
    (await app.json("GET /api/decisions")).items.find(
      (each: { product: string }) => each.product === product,
    );

  return {
    ...overlay,
    page,
    visit: (path: string, name: string, price: string) => page.goto(shop.at(path, [name, price])),
    click: (name: string) => page.getByText(name, { exact: true }).last().click({ noWaitAfter: true }),
    analyses: () =>
      wire.sent.filter(({ path }) => path === "/api/analyze").map(({ body }) => JSON.parse(body)),
    /** Each line of each decision, oldest first. */
    history: async () =>
      (await app.json("GET /api/decisions")).items
        .toReversed()
        .flatMap(({ lines }: DecisionView) =>
          lines.map((line) => `${line.quantity} × ${line.name}: ${line.outcome}`),
        ),
    expectOutcome: (product: string, outcome: string) =>
      expect.poll(async () => (await decisionOn(product))?.outcome).toBe(outcome),
  };
}

/** Pairs an emptied browser with the app, through the relay, and gives the token's id. */
export async function pair({ app, browser, wire }: Omit<World, "shop">): Promise<string> {
  const { id, code } = await app.json("POST /api/extension/pairings", {});
  wire.state = "up";
  await browser.empty();
  const setup = await browser.context.newPage();
  await setup.goto(browser.pageUrl("setup"));
  await setup
    .getByLabel("Pairing code")
    .fill(toPairingCode({ url: wire.url, token: fromPairingCode(code)?.token ?? "" }));
  await setup.keyboard.press("Enter");
  await expect(setup.getByText("Paired", { exact: true })).toBeVisible();
  await expect.poll(browser.scriptedSites).toContain("http://127.0.0.1/*");
  await setup.close();
  return id;
}

/** One app and one browser serve every test. `shopper` starts each afresh, paired through the relay. */
export const test = base.extend<
  { shopper: Awaited<ReturnType<typeof shopperIn>>; tokenId: string },
  { world: World }
>({
  world: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const world = await startWorld();
      await use(world);
      await world.browser.close();
      world.shop.close();
      world.wire.close();
      await world.app.dispose();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  async tokenId({ world }, use) {
    await use(await pair(world));
  },

  async shopper({ world, tokenId: _paired }, use) {
    world.wire.sent.length = 0;
    world.shop.posts.length = 0;
    const page = await world.browser.context.newPage();
    await use(await shopperIn(page, world));
    await page.close();
  },
});
