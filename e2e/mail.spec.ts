import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { daysAgo, letter, mbox, receipt } from "../tests/fixtures/mail/letters";
import { postmarkPayload } from "../tests/fixtures/mail/webhooks";
import { startImap } from "../tests/stand-ins/imap";
import { expect, expectFinished, file, sharedTest, test, visit } from "./support";
import { withGoogle } from "./support/google";

const SECRET = "an-inbound-secret-for-tests";

const withServices = withGoogle.extend({
  settings: ({ gmail }, use) =>
    use({ ...gmail.env, KEEPSAKE_INBOUND_DOMAIN: "in.example", KEEPSAKE_INBOUND_SECRET: SECRET }),
});

sharedTest("with no settings, files come in and the other ways show their steps", async ({ page, app }) => {
  await visit(page, "/settings/mail");
  await expect(page.getByText("This server has no inbound domain yet")).toBeVisible();
  await page.getByRole("button", { name: "Connect Gmail" }).click();
  await expect(page.getByText(`${app.url}/api/mailboxes/gmail/callback`)).toBeVisible();
  await page.keyboard.press("Escape");

  await page.locator("input[type=file]").setInputFiles([
    file("order.eml", receipt(1001)),
    file("lunch.eml", letter()),
    {
      name: "takeout.zip",
      mimeType: "application/zip",
      buffer: Buffer.from(
        zipSync({
          "Takeout/archive_browser.html": strToU8("<p>Your data</p>"),
          "Takeout/Mail/All.mbox": strToU8(mbox([receipt(1003), letter()])),
        }),
      ),
    },
    file("half.zip", `PK\x03\x04${"\0".repeat(26)}Takeout/${"x".repeat(20_000_000)}`),
    file("Inbox.mbox", mbox([letter(), receipt(1002)])),
    file("card.csv", "Date,Description,Amount\n03/04/2026,CORNER CAFE,-4.50\n"),
  ]);
  const row = (name: string) =>
    page.getByRole("list", { name: "Imported files" }).locator("> li", { hasText: name });
  await expect(row("order.eml")).toContainText("Read.");
  await expect(row("lunch.eml")).toContainText("Not a purchase.");
  await expect(row("takeout.zip")).toContainText("1 kept, 1 left out. 1 other file passed over.");
  await expect(row("half.zip")).toContainText("damaged or cut short");
  await expect(row("Inbox.mbox")).toContainText("2 messages: 1 kept, 1 left out.");
  await expectFinished(page);
  await row("card.csv").getByRole("button").first().click();
  await expect(row("card.csv")).toContainText("1 transaction added.");
});

withServices(
  "Gmail is connected, mended and disconnected, and forwarded mail shows as it comes",
  async ({ page, app, google, gmail }) => {
    await gmail.add(receipt(1003, { date: daysAgo(20) }));
    await visit(page, "/settings/mail");
    await page.getByText("Receive mail through Postmark").click();
    await expect(page.getByText("once Keepsake has a public address").first()).toBeVisible();
    await expect(page.getByRole("img", { name: "Done" })).toHaveCount(0);
    google.consent = "untick-gmail";
    await page.getByRole("button", { name: "Connect Gmail" }).click();
    await page.getByRole("link", { name: "Continue to Google" }).click();
    await expect(page.getByText("was not ticked")).toBeVisible();
    google.consent = "allow";
    await page.getByRole("link", { name: "Reconnect" }).click();
    await expect(page.getByText("Past mail: 1 of 1 checked, 1 kept.")).toBeVisible();

    const link = "https://mail-settings.google.com/mail/vf-abc";
    const { inboundAddress } = await app.json("GET /api/status");
    const request = {
      ...postmarkPayload(inboundAddress, null),
      FromFull: { Email: "forwarding-noreply@google.com" },
      TextBody: link,
    };
    const forward = (payload: unknown) =>
      app.call("POST /api/inbound/postmark", payload, { authorization: `Basic ${btoa(`x:${SECRET}`)}` });
    await forward(request);

    const choose = async (action: string) => {
      await page.getByRole("button", { name: /^Actions for/ }).click();
      await page.getByRole("menuitem", { name: action }).click();
    };
    google.killTokens();
    await choose("Sync now");
    await expect(page.getByText("No access")).toBeVisible();
    await expect(page.getByRole("link", { name: "Confirm at Google" })).toHaveAttribute("href", link);
    await expectFinished(page);

    await page.getByRole("link", { name: "Loyalty" }).click();
    await page.getByRole("button", { name: "Scan my mail" }).click();
    await expect(page.getByText("Some of your mail was not searched")).toBeVisible();
    await page.getByRole("link", { name: "Needs you 1" }).click();
    await expect(page.getByText("No access")).toBeVisible();
    await page.getByRole("link", { name: "Reconnect" }).click();
    await expect(page.getByText("Connected", { exact: true })).toBeVisible();

    // Google's redirect loads the page anew, and a click is lost until React has taken it over.
    await visit(page, "/settings/mail");
    await choose("Disconnect…");
    await page.getByRole("button", { name: "Disconnect", exact: true }).click();
    await expect(page.getByText("No mailbox is connected")).toBeVisible();
    expect(google.revoked).toHaveLength(1);

    await page.getByRole("link", { name: "Memories" }).click();
    await expect(page.getByRole("button", { name: /Tea towel/i })).toBeVisible();
    await forward(postmarkPayload(inboundAddress, "<5120@salz.example>"));
    await expect(page.locator("#list")).toContainText("€18.90");
  },
);

test("what a server holds back is listed and tried again, and a busy one is a pause", async ({
  page,
  app,
}) => {
  const server = await startImap("yahoo");
  try {
    for (const age of [60, 40, 20]) await server.add("INBOX", receipt(1000 + age, { date: daysAgo(age) }));
    server.messageLimit = server.shown = 2;
    server.refuse = (command) =>
      (/^UID FETCH 3 .*BODY/.test(command) && "NO [UNAVAILABLE] Server error while fetching messages") ||
      (/^EXAMINE "?Notes/.test(command) && "NO [NONEXISTENT] No such mailbox");
    await app.json("POST /api/mailboxes/imap", { ...server.account, months: 3 });
    await visit(page, "/settings/mail");
    await page.getByText("Left out: mail in 2 folders, and 1 message").click();
    const leftOut = page.getByRole("list", { name: "Left out" });
    await expect(leftOut).toContainText("“Receipt for order #1020” in INBOX");
    await expect(leftOut).toContainText("INBOX, before");
    await expectFinished(page);

    server.refuse = (command) => command.startsWith("LOGIN") && "NO [LIMIT] Rate limit hit";
    await page.getByRole("button", { name: "Try these again" }).click();
    await expect.poll(async () => (await app.json("GET /api/status")).paused).toBe(1);
    await page.reload();
    await expect(page.getByText(/too busy just now\. Next try: in \d minutes/)).toBeVisible();

    server.refuse = () => false;
    await page.getByText("Left out:").click();
    await page.getByRole("button", { name: "Try these again" }).click();
    await expect.poll(async () => (await app.json("GET /api/purchases")).items).toHaveLength(2);
  } finally {
    await server.stop();
  }
});

test("keepsake import finishes an mbox that a SIGKILL cut off, and doubles nothing", async ({ app }) => {
  const mailbox = mbox(
    Array.from({ length: 1_500 }, (_, index) => (index % 300 ? letter() : receipt(2_000 + index))),
  );
  const folder = join(app.dataDir, "export");
  mkdirSync(folder);
  writeFileSync(join(folder, "all.mbox"), mailbox);
  const cutOff = app.run("import", folder).catch((error) => error);
  await expect
    .poll(async () => (await app.json("GET /api/purchases")).items.length, { intervals: [20] })
    .toBeGreaterThan(0);
  await app.stop("SIGKILL");
  expect((await cutOff).stderr).toMatch(/^Keepsake stopped before it had answered\..*\n$/m);
  await app.start();

  writeFileSync(join(folder, "one.eml"), receipt(1004));
  await expect(app.run("import", "missing.eml", folder)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("missing.eml: There is no such file."),
    stdout: expect.stringMatching(
      /all\.mbox: 1,500 messages: .*already there, 1,495 left out\.[\s\S]*1 receipt read\./,
    ),
  });
  expect((await app.json("GET /api/purchases")).items).toHaveLength(6);
});
