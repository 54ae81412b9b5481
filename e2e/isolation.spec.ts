import { readdirSync } from "node:fs";
import { dirname, sep } from "node:path";
import { makeMail } from "../tests/fixtures/purchases/mail";
import { expect, test, visit } from "./support";

const PAGES = readdirSync("app", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith("page.tsx"))
  .map(
    (file) =>
      `/${dirname(file)
        .split(sep)
        .filter((part) => !/^[.(]/.test(part))
        .join("/")}`,
  );

/** As HTML it would make an element, and its handler would trip the content security policy. */
const marked = (name: string) => `${name} <img src=x onerror=alert(1) data-injected>`;
const asHtml = (text: string) => text.replaceAll("<", "&lt;").replaceAll(">", "&gt;");

test("strangers are sent to sign-in, and a stranger's markup stays text", async ({ page, app, browser }) => {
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

  await test.step("signed out", async () => {
    const visitor = await browser.newPage();
    expect(PAGES).toContain("/settings/data");
    for (const path of PAGES) {
      const reply = await visitor.request.get(`${app.url}${path}`, { headers: { accept: "text/html" } });
      expect(new URL(reply.url()).pathname, path).toBe("/signin");
      // A navigation inside the app asks for the page's data alone, and may skip the layout.
      const data = await visitor.request.get(`${app.url}${path}`, { headers: { rsc: "1" } });
      expect(await data.text(), path).not.toContain("data-injected");
    }
    await visitor.goto(`${app.url}/memories`);
    await expect(visitor).toHaveURL(`${app.url}/signin`);
    await visitor.close();
  });

  const shown: Record<string, string[]> = {
    "/purchases": [merchant],
    [`/purchases?purchase=${purchaseId}`]: [merchant, item],
    [`/purchases?view=mail&mail=${emailId}`]: [marked("Your receipt")],
    [`/memories?memory=${purchaseId}`]: [item],
    "/notes?note=Budget.md": [note],
    "/checkout": [product],
    "/cards": ["<b data-injected>Gold</b>"],
    "/settings/bank": [marked("Card")],
  };
  for (const path of new Set([...Object.keys(shown), ...PAGES.filter((other) => other !== "/signin")])) {
    await test.step(path, async () => {
      await visit(page, path);
      for (const text of shown[path] ?? []) await expect(page.locator("body")).toContainText(text);
      for (const frame of page.frames()) await expect(frame.locator("[data-injected]")).toHaveCount(0);
    });
  }
});
