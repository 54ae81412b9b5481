import { beforeAll, describe, expect, it } from "vitest";
import { openMailboxes } from "@/lib/features/mail/search/open-mailboxes";
import { db } from "@/lib/platform/db";
import { rateLimit } from "@/lib/platform/http/rate-limit";
import { countWrite, WRITES_PER_MINUTE } from "@/lib/platform/http/write-rate";
import { daysAgo, deeplyNested, hotelLetter, letter, mbox, receipt } from "@/tests/fixtures/mail/letters";
import {
  FORM_TYPE,
  formBody,
  orderMessage,
  postmarkPayload,
  sendgridFields,
} from "@/tests/fixtures/mail/webhooks";
import {
  call,
  createUser,
  json,
  setSettings,
  settle,
  type TestUser,
  withModel,
  withSettings,
} from "@/tests/support";
import { expectAsDocumented } from "../isolation/reference";

const SECRET = "inbound:secret-for-tests";
const basic = (password: string) => ({ authorization: `Basic ${btoa(`anyone:${password}`)}` });
const postmark = (payload: unknown, secret = SECRET) =>
  call(null, "POST /api/inbound/postmark", payload, basic(secret));
const sendgrid = (fields: Record<string, string | Buffer>, secret = SECRET) =>
  call(null, "POST /api/inbound/sendgrid", formBody(fields), { ...basic(secret), "content-type": FORM_TYPE });
const upload = (user: TestUser, name: string, body: unknown) =>
  json(user, `POST /api/import?name=${name}`, body);
const emailsOf = ({ id }: TestUser) =>
  db().document.findMany({ where: { userId: id }, orderBy: { id: "asc" } });

async function userWithAddress() {
  const user = await createUser();
  const address: string = (await json(user, "GET /api/status")).inboundAddress;
  return { user, address };
}

beforeAll(() => setSettings({ KEEPSAKE_INBOUND_DOMAIN: "in.example", KEEPSAKE_INBOUND_SECRET: SECRET }));

describe("the inbound address", () => {
  it.each(["<5120@salz.example>", null])(
    "stores one mail for ten deliveries at once by five routes (id %s)",
    async (id) => {
      const { user, address } = await userWithAddress();
      const routes = [
        () => postmark(postmarkPayload(address, id)),
        () => sendgrid(sendgridFields(address.toUpperCase(), id, "default")),
        () => sendgrid(sendgridFields(address, id, "raw")),
        () => call(user, "POST /api/import?name=a.eml", orderMessage(id)),
        () =>
          call(
            user,
            "POST /api/import?name=a.mbox",
            Buffer.concat([Buffer.from("From \n"), orderMessage(id)]),
          ),
      ];
      const replies = await Promise.all([...routes, ...routes].map((send) => send()));
      expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 202, 202, 200, 200, 200, 202, 202]);
      await settle(user);
      expect(await emailsOf(user)).toMatchObject([{ fromAddress: "shop@salz.example", status: "read" }]);
      expect((await json(user, "GET /api/purchases")).items).toMatchObject([
        { amount: "18.90", currency: "EUR" },
      ]);
    },
  );

  it("answers so that each provider retries or stops", async () => {
    const { user, address } = await userWithAddress();
    const nobody = "receipts+nobody@in.example";
    const replies = [
      await postmark(postmarkPayload(address, null), "wrong"),
      await sendgrid(sendgridFields(address, null, "raw"), "wrong"),
      await postmark({ ...postmarkPayload(nobody, null), To: address }),
      await sendgrid({ ...sendgridFields(nobody, null, "raw"), to: address }),
      await postmark({ ...postmarkPayload(nobody, null), MessageID: "00000000-0000-0000-0000-000000000000" }),
      await postmark("{not json"),
      await sendgrid({ email: receipt(1) }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([401, 401, 403, 200, 200, 400, 400]);
    expect(await emailsOf(user)).toEqual([]);
  });

  it("acknowledges as the API reference says", async () => {
    const { user, address } = await userWithAddress();
    const replies = {
      "POST /api/inbound/postmark": await postmark(postmarkPayload(address, null)),
      "POST /api/inbound/sendgrid": await sendgrid(sendgridFields(address, null, "raw")),
    };
    for (const [route, reply] of Object.entries(replies)) {
      expect(reply.status).toBe(200);
      const type = reply.headers.get("content-type");
      await expectAsDocumented(route, { status: reply.status, type, text: await reply.text() });
    }
    await settle(user);
  });

  it("refuses mail that is too large, too fast, or for someone taken off the list", async () => {
    const { user, address } = await userWithAddress();
    const deliver = async (email: string) =>
      (await sendgrid({ ...sendgridFields(address, null, "raw"), email })).status;
    expect(await deliver(letter({ body: "x".repeat(51 * 2 ** 20) }))).toBe(413);

    await db().user.update({
      where: { id: user.id },
      data: { googleId: user.id, email: "sam@else.example" },
    });
    expect((await postmark(postmarkPayload(address, null))).status).toBe(403);

    withSettings({ KEEPSAKE_ALLOWED_EMAILS: "sam@else.example" });
    for (let count = 1; count < 6_000; count++)
      await rateLimit({ name: "inbound mails", key: user.id, perMinute: 6_000 });
    expect(await deliver(letter())).toBe(503);
    expect(await emailsOf(user)).toEqual([]);
  });

  it("keeps every mail, with its status", async () => {
    const { user, address } = await userWithAddress();
    for (const email of [letter({ subject: "Lunch\0?" }), deeplyNested(), "no headers at all"]) {
      expect((await sendgrid({ ...sendgridFields(address, null, "raw"), email })).status).toBe(200);
    }
    await settle(user);
    expect(await emailsOf(user)).toMatchObject([
      { subject: "Lunch?", status: "not_a_purchase" },
      { subject: "Nested order", status: "failed", statusReason: expect.stringContaining("nested") },
      { status: "failed", statusReason: expect.stringContaining("no mail headers") },
    ]);
    expect(await json(user, "GET /api/status")).toMatchObject({ pending: 0, failed: 2, needsYou: 2 });
  });

  it("shows Gmail's confirmation link, and can be replaced", async () => {
    const { user, address } = await userWithAddress();
    const link = "https://mail-settings.google.com/mail/vf-%5Babc%5D-def";
    const FromFull = { Email: "forwarding-noreply@google.com", Name: "Gmail Team" };
    await postmark({
      ...postmarkPayload(address, null),
      FromFull,
      TextBody: `robin@gmail.example asks:\n${link}\n`,
    });
    expect((await json(user, "GET /api/inbound/address")).forwarding).toMatchObject({ link });

    const replaced = await json(user, "POST /api/inbound/address");
    expect(replaced).toMatchObject({
      address: expect.stringMatching(/^receipts\+\w{24}@in\.example$/),
      forwarding: null,
    });
    expect((await postmark(postmarkPayload(address, null))).status).toBe(403);
    expect((await postmark(postmarkPayload(replaced.address, null))).status).toBe(200);
  });

  it("is null without an inbound domain", async () => {
    withSettings({ KEEPSAKE_INBOUND_DOMAIN: undefined });
    expect((await userWithAddress()).address).toBeNull();
  });
});

describe("POST /api/import", () => {
  it("keeps only receipts and hotel mail from an mbox, and goes on past a broken message", async () => {
    const user = await createUser();
    const spam = receipt(1002, { headers: ["X-Gmail-Labels: Spam"] });
    const file = mbox([letter(), deeplyNested(), receipt(1001), spam, hotelLetter()]);
    expect(await upload(user, "Inbox", file)).toMatchObject({
      type: "mbox",
      messages: 5,
      kept: 2,
      skipped: 2,
      problems: [expect.stringMatching(/^Message 2: .*nested/)],
    });
    expect(await upload(user, "Inbox", file)).toMatchObject({ kept: 0, duplicates: 2, unreadable: 1 });
    await settle(user);
    expect((await emailsOf(user)).map(({ status }) => status)).toEqual(["read", "not_a_purchase"]);
  });

  it("carries on where a cut-off upload stopped", async () => {
    const user = await createUser();
    const file = Buffer.from(
      mbox(Array.from({ length: 600 }, (_, index) => (index % 100 ? letter() : hotelLetter()))),
    );
    const chunks = [file.subarray(0, file.length * 0.8)];
    const cutOff = new ReadableStream({
      pull: (stream) => (chunks.length > 0 ? stream.enqueue(chunks.pop()) : stream.error(new Error("reset"))),
    });
    expect((await call(user, "POST /api/import?name=a.mbox", cutOff)).status).toBe(400);
    expect(await db().mboxBatch.count({ where: { userId: user.id } })).toBe(2);
    expect(await upload(user, "b.mbox", file)).toMatchObject({
      messages: 600,
      duplicates: 4,
      kept: 2,
      skipped: 594,
    });
    expect(await upload(await createUser(), "b.mbox", file)).toMatchObject({ kept: 6 });
  });

  it("shares a limit of rate with the user's other writes", async () => {
    const user = await createUser();
    for (let count = 0; count < WRITES_PER_MINUTE; count++) await countWrite(user.id);
    for (const write of ["POST /api/import?name=a.eml", "PUT /api/notes/Goals.md", "POST /api/scans"]) {
      const reply = await call(user, write, letter());
      expect([reply.status, reply.headers.has("retry-after")]).toEqual([429, true]);
    }
    expect((await call(user, "GET /api/status")).status).toBe(200);
    expect(await upload(await createUser(), "a.eml", letter())).toMatchObject({ isNew: true });
  });

  it("leaves a heavy receipt's photos behind, but never its PDF", async () => {
    const user = await createUser();
    const heavy = (order: number, type: string) =>
      receipt(order, {
        body: `--b\n\nTotal $12.50\n--b\nContent-Type: ${type}\n\n${`${"A".repeat(76)}\n`.repeat(30_000)}--b--`,
      }).replace("text/plain; charset=utf-8", "multipart/mixed; boundary=b");
    await upload(user, "a.mbox", mbox([heavy(1005, "image/jpeg"), heavy(1006, "application/pdf")]));
    expect((await emailsOf(user)).map(({ raw }) => raw.length > 2 ** 21)).toEqual([false, true]);
    await settle(user);
  });

  it("completes the message that half an mbox ended in", async () => {
    const user = await createUser();
    const file = mbox([
      letter(),
      receipt(1003, { body: "Order #1003\nSubtotal $10.00\nTax $0.80\nTotal $10.80" }),
    ]);
    await upload(user, "half.mbox", file.slice(0, file.indexOf("Tax")));
    await upload(user, "whole.mbox", file);
    await settle(user);
    expect((await json(user, "GET /api/purchases")).items).toMatchObject([{ amount: "10.80" }]);
  });

  it("stores any single mail, and tells only its owner its status", async () => {
    const user = await createUser();
    const { id } = await upload(user, "lunch.eml", mbox([letter()]));
    await upload(user, "order.html", "<p>Thanks for your order #1004</p><p>Tea $4.50</p><p>Total $4.50</p>");
    const refusal = await call(user, "POST /api/import?name=nested.eml", deeplyNested());
    expect(await refusal.json()).toMatchObject({
      code: "unreadable",
      message: expect.stringContaining("nested"),
    });
    await settle(user);
    expect((await emailsOf(user)).map(({ status }) => status)).toEqual(["not_a_purchase", "read", "failed"]);
    expect((await json(user, `GET /api/import/fates?ids=${id}`)).items).toMatchObject([
      { fate: "not_a_purchase" },
    ]);
    expect((await json(await createUser(), `GET /api/import/fates?ids=${id}`)).items).toEqual([]);
  });

  it("hands a bank file on, whatever its name, with its account and answers", async () => {
    const user = await createUser();
    const csv = "Date,Description,Amount\n03/04/2026,CORNER CAFE,-4.50\n";
    const asked = await call(user, "POST /api/import?name=x.eml", csv);
    expect(await asked.json()).toMatchObject({ code: "ambiguous", question: { topic: "dateOrder" } });
    const report = await upload(user, "x.eml&account=Joint&dateOrder=day-first", csv);
    expect(report).toMatchObject({ type: "statement", added: 1, accounts: ["Joint"] });
    await settle(user);
  });

  it.each([
    ["a.eml", "", 422, /empty/],
    ["a.eml", "hello", 422, /no mail headers/],
    ["a.txt", "hello", 422, /neither a mail/],
    ["a.eml", letter({ body: "x".repeat(51 * 2 ** 20) }), 413, /limit of 50 MB/],
  ])("refuses bad file %# with the cause, and stores nothing", async (name, body, status, cause) => {
    const user = await createUser();
    const reply = await call(user, `POST /api/import?name=${name}`, body);
    expect([reply.status, (await reply.json()).message]).toEqual([status, expect.stringMatching(cause)]);
    expect(await emailsOf(user)).toEqual([]);
  });
});

describe("with a paid model", () => {
  const receipts = (count: number) =>
    mbox(Array.from({ length: count }, (_, index) => receipt(2000 + index)));
  const outOfCredit = () => withModel(() => ({ status: 429, type: "insufficient_quota" }), "openai");

  it("holds a large import until it is discarded, and then takes it in again", async () => {
    const [user, model, file] = [await createUser(), await outOfCredit(), receipts(51)];
    expect(await upload(user, "a.mbox", file)).toMatchObject({ kept: 51, held: 51 });
    expect(await json(user, "GET /api/status")).toMatchObject({ pending: 0, paused: 51 });
    expect(await json(user, "GET /api/import/held")).toMatchObject({
      count: 51,
      costUsd: expect.closeTo(0.023),
    });
    expect(await json(await createUser(), "DELETE /api/import/held")).toEqual({ count: 0 });
    expect(await json(user, "DELETE /api/import/held")).toEqual({ count: 51 });
    expect(await upload(user, "a.mbox", file)).toMatchObject({ kept: 51 });
    expect(model.requests).toEqual([]);
  });

  it("holds one of many files until the yes, but not a small mbox", async () => {
    const [user, model] = [await createUser(), await outOfCredit()];
    await upload(user, "a.eml&batch=200", receipt(3000));
    await settle(user);
    expect(model.requests).toEqual([]);
    expect(await upload(user, "a.mbox", receipts(2))).toMatchObject({ kept: 2, held: 0 });
    expect(await json(user, "POST /api/import/held")).toEqual({ count: 1 });
    await settle(user);
    expect(model.requests).not.toEqual([]);
  });
});

describe("searching stored mail", () => {
  it("follows Gmail's syntax, newest first, within one user's mail", async () => {
    const [user, stranger] = [await createUser(), await createUser()];
    expect(await openMailboxes(user.id)).toBeNull();
    const promotion = hotelLetter({ subject: "Golden sale", body: "100% off", date: daysAgo(1) });
    await upload(user, "a.mbox", mbox([hotelLetter({ date: daysAgo(400) }), promotion]));
    const { id } = await upload(user, "a.eml", letter({ body: "See you at the Hilton", date: daysAgo(2) }));
    await upload(stranger, "a.eml", hotelLetter());

    const mailbox = await openMailboxes(user.id);
    const find = async (query: string, limit = 20) =>
      (await mailbox?.search(query, { limit }))?.map(({ subject }) => subject);
    expect(await find("hilton")).toEqual(["Golden sale", "Lunch?", "Welcome aboard"]);
    expect(await find("from:(hilton.com OR hyatt.com)", 1)).toEqual(["Golden sale"]);
    expect(await find('"numero de membre" older_than:1y')).toEqual(["Welcome aboard"]);
    expect(await find("-subject:{sale lunch} -in:spam")).toEqual(["Welcome aboard"]);
    expect(await find("gold")).toEqual([]);
    expect((await mailbox?.fetch(id))?.text).toContain("See you");
    await expect((await openMailboxes(stranger.id))?.fetch(id)).rejects.toMatchObject({ code: "not_found" });
  });
});
