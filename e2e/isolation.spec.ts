import { readdirSync } from "node:fs";
import { dirname, sep } from "node:path";
import { makeMail } from "../tests/fixtures/purchases/mail";
import { expect, visit } from "./support";
import { withGoogle } from "./support/google";

const test = withGoogle.extend({
  settings: ({ google }, use) => use({ ...google.env, KEEPSAKE_ALLOWED_EMAILS: google.account.email }),
});

/** Found on disk, so that a new page is tried without being listed. */
const PAGES = readdirSync("app", { recursive: true, encoding: "utf8" })
  .filter((file) => /\bpage\.[jt]sx?$/.test(file))
  .map(
    (file) =>
      `/${dirname(file)
        .split(sep)
        .filter((part) => !/^[.(]/.test(part))
        .join("/")}`,
  );

/** As HTML it would make an element, and its handler would trip the content security policy. */
const marked = (name: string) => `${name} <img src=x onerror=alert(1) data-injected>`;
const PRIVATE = /data-injected|738291046/;
const AS_AN_ELEMENT = /<(?:img src=x|b data-injected)/;
const asHtml = (text: string) => text.replaceAll("<", "&lt;").replaceAll(">", "&gt;");

test("no page shows a record to anyone but its owner, to whom its markup stays text", async ({
  page,
  app,
  browser,
}) => {
  const [merchant, item, note, product] = [
    marked("Fernhill"),
    marked("Kettle"),
    marked("Marzipan"),
    marked("Hammock"),
  ];
  const rows = `${asHtml(item)} | Qty 1 | $64.00\nTotal | $64.00`;
  const mail = makeMail({ subject: marked("Your receipt"), rows, date: new Date().toUTCString() });
  const { id: emailId } = await app.json("POST /api/import?name=receipt.eml", mail);
  await app.settle();
  // Readers tidy names, so these are typed in to be sure that they reach the pages whole.
  const [{ id: purchaseId }] = (await app.json("GET /api/purchases")).items;
  await app.json(`PATCH /api/purchases/${purchaseId}`, { merchant, items: [{ name: item, price: "64.00" }] });
  await app.json("POST /api/transactions", {
    account: marked("Card"),
    transactions: [
      { date: new Date().toISOString().slice(0, 10), amount: "-5.00", description: marked("Kiosk") },
    ],
  });
  await app.json("PUT /api/notes/Budget.md", `# Budget\n\n- ${note}: $30 a month\n`);
  await app.json("POST /api/memberships", {
    hotelBrand: "Hilton",
    membershipNumber: "738291046",
    tier: "<b data-injected>Gold</b>",
  });
  const { id } = await app.json("POST /api/analyze", {
    p_impulse_fast: 0.9,
    product,
    cost: 120,
    website: marked("shop"),
  });
  await app.json(`POST /api/decisions/${id}`, { outcome: "parked" });
  await app.settle();

  const shown: Record<string, string[]> = {
    [`/purchases?purchase=${purchaseId}`]: [merchant, item],
    [`/purchases?view=mail&mail=${emailId}`]: [marked("Your receipt")],
    [`/memories?memory=${purchaseId}`]: [item],
    "/notes?note=Budget.md": [note],
    "/checkout": [product],
    "/cards": ["<b data-injected>Gold</b>"],
    "/settings/bank": [marked("Card")],
  };
  const paths = [...new Set([...Object.keys(shown), ...PAGES.filter((path) => path !== "/signin")])];
  expect(paths).toContain("/settings/data");
  expect(paths.join(), "a page with a [parameter] needs the owner's id in it").not.toContain("[");

  const visitor = await browser.newPage();
  // A navigation inside the app asks for the page's data alone, and may skip the layout.
  const open = (path: string) =>
    Promise.all(
      [{ accept: "text/html" }, { rsc: "1" }].map((headers) =>
        visitor.request.get(`${app.url}${path}`, { headers }),
      ),
    );

  await test.step("as nobody", async () => {
    for (const path of paths) {
      const [whole, data] = await open(path);
      expect(new URL(whole.url()).pathname, path).toBe("/signin");
      expect(await data.text(), path).not.toMatch(PRIVATE);
    }
  });

  await test.step("as another user", async () => {
    await visitor.goto(`${app.url}/memories`);
    await visitor.getByRole("button", { name: "Sign in with Google" }).click();
    await visitor.waitForURL("**/memories");
    // With a record of their own, so that no page stops at its empty state.
    const headers = { origin: app.url };
    const data = makeMail({ from: "Orbit <a@orbit.example>", rows: "Hammer | Qty 1 | $5.00\nTotal | $5.00" });
    expect((await visitor.request.post(`${app.url}/api/import`, { headers, data })).status()).toBe(202);
    await expect
      .poll(async () => (await (await visitor.request.get(`${app.url}/api/status`)).json()).pending)
      .toBe(0);
    for (const path of paths) {
      for (const reply of await open(path)) {
        expect([reply.status(), reply.url().includes("/signin")], path).toEqual([200, false]);
        expect(await reply.text(), path).not.toMatch(PRIVATE);
      }
    }
    await visitor.close();
  });

  await test.step("as the owner", async () => {
    for (const path of paths.filter((other) => !(other in shown))) {
      const reply = await page.request.get(path, { headers: { accept: "text/html" } });
      expect(await reply.text(), path).not.toMatch(AS_AN_ELEMENT);
    }
    for (const [path, texts] of Object.entries(shown)) {
      await visit(page, path);
      for (const text of texts) await expect(page.locator("body"), path).toContainText(text);
      for (const frame of page.frames()) await expect(frame.locator("[data-injected]"), path).toHaveCount(0);
    }
  });
});
