import { afterAll, beforeEach, describe, expect, it } from "vitest";
import type { Card } from "@/lib/features/loyalty/contract";
import { sealCredentials } from "@/lib/features/mail/mailboxes/credentials";
import { openMailboxes } from "@/lib/features/mail/search/open-mailboxes";
import { db } from "@/lib/platform/db";
import { caseNamed } from "@/tests/fixtures/cards/cases";
import { mailsOf, promotions, sentAt, toEml } from "@/tests/fixtures/cards/mail";
import { daysAgo, deeplyNested, hotelLetter, letter, receipt } from "@/tests/fixtures/mail/letters";
import { cardsOf, scan } from "@/tests/integration/cards/helpers";
import { call, createUser, json, settle, type TestUser, withSettings } from "@/tests/support";
import { PASSWORD, startDovecot } from "./dovecot";

const dovecot = await startDovecot();
afterAll(() => dovecot.stop());

/** French and German, whose accents a server has to search. */
const CARD_CASES = ["French labels", "German labels"].map(caseNamed);

let user: TestUser;
beforeEach(async () => {
  user = await createUser();
});

const account = () => ({ host: "localhost", port: dovecot.ports.tls, username: user.id, password: PASSWORD });
const mailboxes = async () => (await json(user, "GET /api/mailboxes")).items;
const emails = () => db().document.findMany({ where: { userId: user.id }, orderBy: { subject: "asc" } });

function deliver(folder: string, raw: string, age = 0) {
  return dovecot.as(user.id, async (client) => {
    await client.mailboxCreate(folder);
    await client.append(folder, raw, [], daysAgo(age));
  });
}

async function connect(changes: object = {}) {
  await json(user, "POST /api/mailboxes/imap", { ...account(), ...changes });
  await settle(user);
}

async function sync() {
  await json(user, `POST /api/mailboxes/${(await mailboxes())[0].id}/sync`);
  await settle(user);
}

describe("an IMAP account", () => {
  it("gives the period's receipts and hotel mail from every wanted folder, and is left unread", async () => {
    const large = receipt(1002, { body: `Total $12.50\n${"Small print.\n".repeat(50_000)}` });
    await deliver("INBOX", receipt(1001), 200);
    await deliver("INBOX", large, 5);
    await deliver("INBOX", letter(), 5);
    await deliver("INBOX", deeplyNested(), 5);
    await deliver("Reisen: Hôtels", hotelLetter(), 5);
    for (const folder of ["Junk", "Trash.Junk", "Sent"]) await deliver(folder, receipt(1003), 5);
    await connect({ months: 3 });

    expect(await emails()).toMatchObject([
      { subject: "Nested order", status: "failed" },
      { subject: "Receipt for order #1002", source: "imap", raw: { length: large.length } },
      { subject: "Welcome aboard" },
    ]);
    expect(await mailboxes()).toMatchObject([{ health: "ok", backfill: { total: 4, checked: 4, kept: 3 } }]);
    expect(JSON.stringify([await mailboxes(), await db().mailbox.findMany()])).not.toContain(PASSWORD);
    const inbox = await dovecot.as(user.id, (client) => client.status("INBOX", { unseen: true }));
    expect(inbox).toMatchObject({ unseen: 4 });
  });

  it("gives what was deleted, once, but no deleted draft, spam or mail of the user's own", async () => {
    const username = `${user.id}@post.example`;
    const move = () =>
      dovecot.as(username, async (client) => {
        await client.mailboxOpen("INBOX");
        await client.messageMove("1:*", "Trash");
      });
    await dovecot.as(username, async (client) => {
      for (const folder of ["Trash", "Trash.Old"]) await client.mailboxCreate(folder);
      await client.append("INBOX", receipt(1001));
      await client.append("Trash", receipt(1002));
      await client.append("Trash.Old", receipt(1003));
      await client.append("Trash", receipt(1004), ["\\Draft"]);
      await client.append("Trash", receipt(1005), ["$Junk"]);
      await client.append("Trash", receipt(1006, { from: username }));
    });
    await connect({ username, months: 3 });
    await move();
    await sync();
    expect((await emails()).map(({ subject }) => subject.slice(-4))).toEqual(["1001", "1002", "1003"]);
    const found = await (await openMailboxes(user.id))?.search("towel -from:nobody", { limit: 20 });
    expect(found).toHaveLength(3);
  });

  it("picks up new mail over STARTTLS, also in a folder that was renumbered", async () => {
    await connect({ security: "starttls", port: dovecot.ports.starttls });
    const first = receipt(1004);
    await deliver("Orders", first);
    await sync();
    await dovecot.as(user.id, (client) => client.mailboxDelete("Orders"));
    await deliver("Orders", receipt(1005));
    await deliver("Orders", first);
    await sync();
    expect((await emails()).map(({ subject }) => subject.slice(-4))).toEqual(["1004", "1005"]);
  });

  it("is searched with Gmail's syntax", async () => {
    await deliver("INBOX", hotelLetter({ subject: "Spring sale", body: "Save", date: daysAgo(3) }), 3);
    await deliver("Archive", hotelLetter({ date: daysAgo(400) }), 400);
    await deliver("INBOX", letter({ body: "At the Hilton", date: daysAgo(9) }), 9);
    await connect();

    const mailbox = await openMailboxes(user.id);
    const find = async (query: string, limit = 20) =>
      (await mailbox?.search(query, { limit }))?.map(({ subject }) => subject);
    expect(await find("hilton", 2)).toEqual(["Spring sale", "Lunch?"]);
    expect(await find("from:(hilton.com OR hyatt.com) -subject:sale -survey")).toEqual(["Welcome aboard"]);
    expect(await find('"numéro de membre" bienvenue older_than:1y')).toEqual(["Welcome aboard"]);
    expect(await find("{sale lunch} {save noon} newer_than:5d")).toEqual(["Spring sale"]);
    const [hit] = (await mailbox?.search("subject:welcome", { limit: 1 })) ?? [];
    expect((await (await openMailboxes(user.id))?.fetch(hit?.id ?? ""))?.text).toContain("Bienvenue");
  });

  it("is scanned for cards that lie behind promotions, in mail older than its backfill", async () => {
    const mails = CARD_CASES.flatMap((example) => [
      ...mailsOf(example),
      ...promotions(example.brand, "asking for the number"),
    ]);
    await dovecot.as(user.id, async (client) => {
      for (const mail of mails)
        await client.append("INBOX", toEml(mail).replaceAll("\n", "\r\n"), [], sentAt(mail));
    });
    await connect({ months: 3 });

    expect(await scan(user)).toMatchObject({ status: "done", error: null });
    const cards: Card[] = await cardsOf(user);
    expect(
      cards.map(({ membershipNumber, tier, status }) => `${membershipNumber} ${tier} ${status}`).sort(),
    ).toEqual(CARD_CASES.flatMap(({ confirmed }) => confirmed.map((card) => `${card} confirmed`)).sort());
  });

  it("asks to reconnect once its password stops working", async () => {
    await connect();
    const credentials = sealCredentials({ ...account(), password: "withdrawn" });
    await db().mailbox.updateMany({ where: { userId: user.id }, data: { credentials } });
    await sync();
    expect(await mailboxes()).toMatchObject([{ health: "reconnect" }]);
    await connect();
    expect(await mailboxes()).toMatchObject([{ health: "ok" }]);
  });

  it.each([
    [{ password: "wrong" }, /refused the user name or password/],
    [{ port: dovecot.ports.starttls }, /did not set up encryption/],
  ])("is not saved with %o", async (changes, cause) => {
    const reply = await call(user, "POST /api/mailboxes/imap", { ...account(), ...changes });
    expect([reply.status, (await reply.json()).message]).toEqual([422, expect.stringMatching(cause)]);
    expect(await mailboxes()).toEqual([]);
  });

  it("cannot be on a private address once the server has several users", async () => {
    withSettings({
      KEEPSAKE_ALLOWED_EMAILS: "robin@gmail.example",
      AUTH_GOOGLE_ID: "id",
      AUTH_GOOGLE_SECRET: "secret",
    });
    const reply = await call(user, "POST /api/mailboxes/imap", account());
    expect([reply.status, (await reply.json()).message]).toEqual([
      422,
      expect.stringContaining("private address"),
    ]);
  });
});
