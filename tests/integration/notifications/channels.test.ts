import { createECDH, randomBytes } from "node:crypto";
import fc from "fast-check";
import { decrypt } from "http_ece";
import { afterEach, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { addDays, toDbDate } from "@/lib/base/dates";
import { deliverDue } from "@/lib/features/notifications";
import { listNeeds, news } from "@/lib/features/overview";
import { db } from "@/lib/platform/db";
import { addMail, addRows, ago, alertsOf, written } from "@/tests/integration/alerts/support";
import { startReceiver, startSmtp } from "@/tests/stand-ins/notifications";
import { call, createUser, json, settle, type TestUser } from "@/tests/support";

const at = (time: string, days = 0) => new Date(`${ago(-days)}T${time}Z`);
const deliver = (time = "12:00", days = 0, source = news) => deliverDue(source, () => at(time, days));
const turnOn = (channel) => json(user, "POST /api/channels", channel);
const told = () => receiver.requests.map(({ body }) => JSON.parse(body));

async function addTrial(shop = "Marzipan") {
  await addMail(
    user,
    1,
    shop,
    "Your trial ends soon",
    `Your free trial ends on ${written(-3)}. You will then be charged $12.99 a month.`,
  );
  await settle(user);
}

let user: TestUser;
let receiver: Awaited<ReturnType<typeof startReceiver>>;
beforeEach(async () => {
  user = await createUser({ timeZone: "UTC" });
  receiver = await startReceiver();
});
afterEach(async () => {
  await db().channel.deleteMany();
  receiver.close();
});

describe("notifications", () => {
  const ntfy = () => turnOn({ kind: "ntfy", url: `${receiver.url}/ntfy/my-topic`, token: "tk_1" });

  it("tell of an alert once, with no shop or sum, however many instances look", async () => {
    await ntfy();
    await addTrial();
    await Promise.all([deliver(), deliver(), deliver()]);
    await ntfy();
    await deliver("13:00", 2);
    expect(told()).toEqual([
      {
        topic: "my-topic",
        title: "1 thing needs you",
        message: "A trial is ending",
        click: expect.stringMatching(/needs-you$/),
      },
    ]);
    expect(receiver.requests[0]).toMatchObject({ path: "/ntfy/", headers: { authorization: "Bearer tk_1" } });
    expect(
      JSON.stringify([await json(user, "GET /api/channels"), await db().channel.findMany()]),
    ).not.toMatch(/my-topic|tk_1/);
  });

  it("name the shop on request, and tell only what is new", async () => {
    const { id } = await ntfy();
    await addTrial();
    await deliver();
    await json(user, `PATCH /api/channels/${id}`, { showsDetails: true });
    await addTrial("Juniper");
    await deliver("12:10");
    expect(told()[1].message).toMatch(/Juniper.*\$12\.99/);
    expect(told()[1].message).not.toContain("Marzipan");
  });

  it("wait for the morning in the user's time zone", async () => {
    await db().user.update({ where: { id: user.id }, data: { timeZone: "Asia/Tokyo" } });
    await ntfy();
    await addTrial();
    for (const time of ["12:00", "15:00", "22:59"]) await deliver(time);
    expect(told()).toEqual([]);
    await deliver("23:00");
    expect(told()).toHaveLength(1);
  });

  it("tell again of an alert whose snooze has ended", async () => {
    await ntfy();
    await addTrial();
    const [{ id }] = await alertsOf(user);
    await deliver();
    await json(user, `PATCH /api/alerts/${id}`, { status: "snoozed" });
    await deliver("13:00", 1);
    await json(user, `PATCH /api/alerts/${id}`, { status: "open" });
    await deliver("13:00", 2);
    expect(told()).toHaveLength(2);
  });

  it("are retried, then shown, and arrive once the server is back", async () => {
    await ntfy();
    await addTrial();
    receiver.status = 502;
    for (const time of ["12:00", "12:01", "12:10"]) await deliver(time);
    expect((await listNeeds(user.id)).channels).toEqual([]);
    await deliver("12:30");
    expect((await listNeeds(user.id)).channels).toMatchObject([
      { problem: "127.0.0.1 answered with status 502." },
    ]);
    receiver.status = 200;
    await deliver("14:00");
    expect(told()).toHaveLength(1);
    expect((await listNeeds(user.id)).channels).toEqual([]);
  });

  it("tell each thing exactly once, whatever fails in between", async () => {
    const rounds = fc.array(fc.record({ isDown: fc.boolean(), instances: fc.integer({ min: 1, max: 3 }) }), {
      minLength: 1,
      maxLength: 5,
    });
    const property = fc.asyncProperty(rounds, async (steps) => {
      await db().channel.deleteMany();
      await json(user, `PATCH /api/channels/${(await ntfy()).id}`, { showsDetails: true });
      receiver.requests.length = 0;
      const notices = [];
      const source = { ...news, notices: async () => notices };
      for (const [day, { isDown, instances }] of [
        ...steps.slice(0, 3),
        { isDown: false, instances: 2 },
      ].entries()) {
        notices.push({ key: `${day}`, brief: "", text: `thing ${day}` });
        receiver.status = isDown ? 500 : 200;
        await Promise.all(Array.from({ length: instances }, () => deliver("12:00", day, source)));
      }
      expect(told().flatMap(({ message }) => message.split("\n"))).toEqual(notices.map(({ text }) => text));
    });
    await fc.assert(property, { seed: 19, numRuns: 10 });
  });

  it("reach a browser encrypted, and stop when it has unsubscribed", async () => {
    const browser = createECDH("prime256v1");
    const keys = { p256dh: browser.generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
    await turnOn({ kind: "push", endpoint: `${receiver.url}/push/1`, keys });
    await addTrial();
    await deliver();
    const [{ headers, body }] = receiver.requests;
    expect(headers.authorization).toMatch(/^vapid t=/);
    const message = JSON.parse(
      decrypt(body, { version: "aes128gcm", privateKey: browser, authSecret: keys.auth }),
    );
    expect(message).toMatchObject({ text: "A trial is ending", path: "/needs-you" });
    receiver.status = 410;
    await addTrial("Juniper");
    await deliver("13:00");
    expect((await json(user, "GET /api/channels")).items).toEqual([]);
  });

  it.each([
    ["http://192.0.2.1/topic", "must begin with https"],
    ["https://ntfy.example", "End the address with the topic"],
    ["file:///etc/topic", "begins with https"],
  ])("refuse %s without connecting", async (url, reason) => {
    const reply = await call(user, "POST /api/channels", { kind: "ntfy", url });
    expect(reply.status).toBe(422);
    expect(await reply.text()).toContain(reason);
  });
});

describe("the digest", () => {
  async function mailServer() {
    const smtp = await startSmtp("open sesame");
    onTestFinished(smtp.close);
    const channel = {
      kind: "mail",
      to: "me@example.com",
      host: "127.0.0.1",
      port: smtp.port,
      security: "starttls",
      username: "me",
      password: "open sesame",
    };
    return { smtp, channel };
  }

  it("goes once a week, with last week's spending and what is due", async () => {
    const { smtp, channel } = await mailServer();
    const sinceMonday = (toDbDate(ago(0)).getUTCDay() + 6) % 7;
    await addRows(user, [
      [sinceMonday + 8, "SAFEWAY 12", 5],
      [sinceMonday + 7, "SAFEWAY 12", 40.1],
      [sinceMonday + 1, "SAFEWAY 12", 2.25],
      [sinceMonday, "SAFEWAY 12", 9],
    ]);
    await addTrial();
    await turnOn(channel);
    await deliver();
    await deliver("18:00", 6 - sinceMonday);
    expect(smtp.mails).toHaveLength(1);
    const text = smtp.mails[0].replaceAll("=\r\n", "");
    expect(text).toContain("Content-Type: text/plain");
    expect(text).toMatch(/You spent \$42\.35\.\s+- Groceries: \$42\.35/);
    expect(text).toMatch(/Due soon\s+- .*Marzipan.*\s+Needs you\s+- .*Marzipan/);
    await deliver("08:00", 7 - sinceMonday);
    expect(smtp.mails).toHaveLength(2);
  });

  it("is refused with a wrong password, and can be tested with the right one", async () => {
    const { smtp, channel } = await mailServer();
    const refused = await call(user, "POST /api/channels", { ...channel, password: "wrong" });
    expect((await refused.json()).message).toContain("refused the user name or the password");
    await json(user, `POST /api/channels/${(await turnOn(channel)).id}/test`);
    expect(smtp.mails).toEqual([expect.stringContaining("Subject: Test: Your week")]);
  });
});

it("serves a calendar at a private address until it is revoked", async () => {
  await addTrial();
  await json(user, "POST /api/subscriptions", {
    merchant: "Tea; cake,\nEND:VEVENT",
    amount: "9.00",
    cadence: "month",
    nextDate: ago(-20),
  });
  const { id, feedUrl } = await turnOn({ kind: "calendar" });
  const fetchFeed = () => call(null, `GET ${new URL(feedUrl).pathname}`);
  const feed = await (await fetchFeed()).text();
  expect(feed.match(/^END:VEVENT/gm)).toHaveLength(2);
  expect(feed).toContain(`DTSTART;VALUE=DATE:${addDays(ago(0), 3).replaceAll("-", "")}`);
  expect(feed).toContain("Tea\\; cake\\,");
  await json(user, `DELETE /api/channels/${id}`);
  expect((await fetchFeed()).status).toBe(404);
});
