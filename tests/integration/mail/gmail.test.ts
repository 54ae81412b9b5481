import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { LARGE_IMPORT_MAILS } from "@/lib/features/documents/contract";
import { spendQuota } from "@/lib/features/mail/gmail/quota";
import { requestAllSyncs } from "@/lib/features/mail/mailboxes/sync";
import { openMailboxes } from "@/lib/features/mail/search/open-mailboxes";
import { db } from "@/lib/platform/db";
import { composeMessage } from "@/lib/readers/document/compose";
import { daysAgo, deeplyNested, hotelLetter, letter, receipt } from "@/tests/fixtures/mail/letters";
import { startGmail } from "@/tests/stand-ins/gmail";
import { startGoogle } from "@/tests/stand-ins/google";
import {
  call,
  createUser,
  json,
  setSettings,
  settle,
  type TestUser,
  withModel,
  withSession,
  withSettings,
} from "@/tests/support";
import { connectGmail, consentToGmail } from "@/tests/support/gmail-consent";
import { hurryRetries } from "@/tests/support/hurry";
import { mailboxOf, minutesUntil, ordersOf, syncBySchedule } from "./helpers";

const google = await startGoogle();
const gmail = await startGmail(google);
let user: TestUser;

beforeAll(hurryRetries);
beforeAll(() => setSettings(gmail.env));
afterAll(() => Promise.all([gmail.stop(), google.stop()]));
beforeEach(async () => {
  user = await withSession((await createUser()).id);
  google.account = { sub: user.id, email: `${user.id}@gmail.example`, name: "Robin" };
  google.consent = "allow";
  gmail.fetched.length = 0;
  gmail.failNext("down", 0);
  gmail.beforeAnswer = () => {};
  gmail.pageSize = 500;
  gmail.retryAfter = null;
});

const connect = (query?: string) => connectGmail(user, query);
const mailboxes = async () => (await json(user, "GET /api/mailboxes")).items;
const subjects = async () =>
  (await db().document.findMany({ where: { userId: user.id } })).map(({ subject }) => subject).sort();

async function sync() {
  await json(user, `POST /api/mailboxes/${(await mailboxes())[0].id}/sync`);
  return settle(user);
}

describe("connecting Gmail", () => {
  it("stores encrypted tokens, makes no login, and revokes on disconnect", async () => {
    expect(await connect()).toBe("/settings/mail");
    const { id, credentials } = await db().mailbox.findFirstOrThrow({ where: { userId: user.id } });
    expect(credentials).not.toMatch(/ya29\.|1\/\//);
    expect(await db().user.count({ where: { googleId: { not: null } } })).toBe(0);

    const stranger = await createUser();
    expect((await call(stranger, `DELETE /api/mailboxes/${id}`)).status).toBe(404);
    expect((await call(stranger, `POST /api/mailboxes/${id}/sync`)).status).toBe(404);
    expect(await json(user, `DELETE /api/mailboxes/${id}`)).toEqual({ revoked: true });
    expect(google.revoked).toEqual([google.account.email]);
    expect(await mailboxes()).toEqual([]);
  });

  it("takes the answer only in the session that asked", async () => {
    const comeBack = await consentToGmail(user, "then=scan");
    const expired = "/settings/mail?gmail=expired";
    expect(await comeBack(await withSession(user.id))).toBe(expired);
    expect(await comeBack(await withSession((await createUser()).id))).toBe(expired);
    expect(await comeBack(user, "?code=1&state=other")).toBe(expired);
    expect(await mailboxes()).toEqual([]);
    expect(await comeBack()).toBe("/cards");
    await settle(user);
  });

  it("says why nothing was connected", async () => {
    google.consent = "untick-gmail";
    expect(await connect("then=scan")).toBe("/settings/mail?gmail=unticked&then=scan");
    google.consent = "deny";
    expect(await connect()).toBe("/settings/mail?gmail=denied");
    google.consent = "allow";
    gmail.failNext("disabled");
    expect(await connect()).toBe("/settings/mail?gmail=refused");
    gmail.failNext("noGmail");
    expect(await connect()).toBe("/settings/mail?gmail=no-gmail");
    withSettings({ AUTH_GOOGLE_ID: undefined, AUTH_GOOGLE_SECRET: undefined });
    const start = await call(user, "GET /api/mailboxes/gmail/connect");
    expect(start.headers.get("location")).toBe("/settings/mail?gmail=not-set-up");
    expect(await mailboxes()).toEqual([]);
  });
});

describe("syncing Gmail", () => {
  it("fetches the chosen period, then what is new, and downloads nothing twice or needlessly", async () => {
    gmail.pageSize = 1;
    await gmail.add(receipt(1001, { date: daysAgo(200) }));
    await gmail.add(receipt(1002, { date: daysAgo(2) }));
    await gmail.add(letter({ body: "I paid a visit.", date: daysAgo(3) }));
    await gmail.add(hotelLetter({ date: daysAgo(4) }));
    await gmail.add(letter({ date: daysAgo(1) }));
    await gmail.add(receipt(1003), { labels: ["SPAM"] });
    await gmail.add(receipt(1004), { labels: ["SENT"] });
    await connect("months=3");
    expect(await subjects()).toEqual(["Receipt for order #1002", "Welcome aboard"]);
    expect(await mailboxes()).toMatchObject([{ health: "ok", backfill: { total: 3, checked: 3, kept: 2 } }]);

    await gmail.add(receipt(1005));
    await requestAllSyncs();
    await settle(user);
    expect(await subjects()).toContain("Receipt for order #1005");
    await json(user, `POST /api/mailboxes/${(await mailboxes())[0].id}/backfill`, { months: 12 });
    await settle(user);
    expect(await subjects()).toHaveLength(4);
    expect(gmail.fetched).toHaveLength(5);
  });

  it("stops for someone taken off the list", async () => {
    await connect();
    await db().user.update({
      where: { id: user.id },
      data: { googleId: user.id, email: "gone@else.example" },
    });
    await gmail.add(receipt(1006));
    await requestAllSyncs();
    await settle(user);
    expect(await subjects()).toEqual([]);
  });

  it("refreshes an expired token once, and asks to reconnect when the grant is dead", async () => {
    await connect();
    const refreshes = google.refreshCount;
    google.expireAccessTokens();
    await sync();
    await sync();
    expect(google.refreshCount).toBe(refreshes + 1);

    google.killTokens();
    await gmail.add(receipt(1006));
    expect(await sync()).toMatchObject({ failed: 0 });
    expect(await mailboxes()).toMatchObject([
      { health: "reconnect", problem: expect.stringContaining("Reconnect") },
    ]);
    await connect();
    expect(await mailboxes()).toMatchObject([{ health: "ok", problem: null }]);
    expect(await subjects()).toEqual(["Receipt for order #1006"]);
  });

  it("asks to reconnect when Gmail refuses even a fresh token", async () => {
    await connect();
    gmail.failNext("auth", 100);
    await sync();
    expect(await mailboxes()).toMatchObject([{ health: "reconnect" }]);
  });

  it("pauses on a spent daily limit, backs off on a spent minute, and loses no mail", async () => {
    await connect();
    await gmail.add(receipt(1007));
    gmail.failNext("daily", 100);
    expect(await sync()).toMatchObject({ paused: 1, failed: 0 });
    expect(await mailboxes()).toMatchObject([
      { health: "failing", problem: expect.stringContaining("limit is used up") },
    ]);
    gmail.failNext("quota", 1);
    expect(await sync()).toMatchObject({ paused: 0, failed: 0 });
    expect(await subjects()).toEqual(["Receipt for order #1007"]);
  });

  it("says, where a large mail is shown, that its pictures were left behind", async () => {
    const picture = { name: "a.jpg", mimeType: "image/jpeg", content: Buffer.alloc(1_600_000, 7) };
    const headers = Object.entries({
      From: "a@fern.example",
      Subject: "Receipt 1020",
      "Message-ID": "<big@x>",
    });
    const parts = { headers: headers.map(([name, value]) => ({ name, value })), text: "Total $12.50" };
    await connect();
    await gmail.add(await composeMessage({ ...parts, attachments: [picture] }));
    await gmail.add(receipt(1021));
    await sync();
    const emails = await db().document.findMany({ where: { userId: user.id }, orderBy: { subject: "asc" } });
    const pages = await Promise.all(
      emails.map(async ({ id }) => (await call(user, `GET /api/emails/${id}/view`)).text()),
    );
    expect(pages.map((page) => page.includes("still in your mailbox"))).toEqual([true, false]);
  });

  it("lists a message that cannot be read among the failed, with its reason", async () => {
    gmail.corrupt(await gmail.add(receipt(1011)), deeplyNested());
    await connect("months=3");
    expect((await json(user, "GET /api/emails")).items).toMatchObject([
      { subject: "Nested order", fate: "failed", reason: expect.stringContaining("nested") },
    ]);
  });

  it.each(["down", "precondition", "garbled", "proxy"] as const)(
    "passes over and lists a message that keeps failing (%s), and tries it again by itself",
    async (failure) => {
      await connect();
      await gmail.add(receipt(1012));
      const broken = await gmail.add(receipt(1013));
      gmail.beforeAnswer = ({ pathname, search }) =>
        gmail.failNext(failure, pathname.endsWith(broken) && search.includes("raw") ? 1 : 0);
      expect(await sync()).toEqual({ pending: 0, failed: 0, paused: 0 });
      expect(await ordersOf(user)).toEqual([1012]);
      expect(await mailboxOf(user)).toMatchObject({
        health: "ok",
        refused: { count: 1, messages: [{ label: "“Receipt for order #1013”" }] },
      });

      gmail.beforeAnswer = () => {};
      await db().mailboxMessage.updateMany({ where: { remoteId: broken }, data: { retryAt: daysAgo(1) } });
      await syncBySchedule(user);
      expect([await ordersOf(user), (await mailboxOf(user)).refused.count]).toEqual([[1012, 1013], 0]);
    },
  );

  it("tries again after a failed precondition, when connecting, syncing and searching", async () => {
    await gmail.add(receipt(1015, { date: daysAgo(9) }));
    const seen = new Set<string>();
    gmail.beforeAnswer = ({ href }) => {
      gmail.failNext("precondition", seen.has(href) ? 0 : 1);
      seen.add(href);
    };
    expect(await connect("months=3")).toBe("/settings/mail");
    expect(await ordersOf(user)).toEqual([1015]);
    expect(await (await openMailboxes(user.id))?.search("towel", { limit: 5 })).toHaveLength(1);
  });

  it("says so when the account has lost its Gmail", async () => {
    await connect();
    gmail.failNext("noGmail", 100);
    await sync();
    expect(await mailboxOf(user)).toMatchObject({
      health: "reconnect",
      problem: expect.stringMatching(/no Gmail/),
    });
  });

  it("makes no call before the time that Gmail names, and goes on after it", async () => {
    await connect();
    await gmail.add(receipt(1016));
    const search = async () => (await openMailboxes(user.id))?.search("towel", { limit: 5 });
    gmail.retryAfter = new Date(Date.now() + 40 * 60_000 - 5_000);
    await expect(search()).rejects.toThrow("Try again in 40 minutes.");

    const calls = vi.fn();
    gmail.beforeAnswer = calls;
    await syncBySchedule(user);
    expect(await sync()).toMatchObject({ paused: 1, failed: 0 });
    await expect(search()).rejects.toThrow("slow down");
    expect(calls).not.toHaveBeenCalled();
    const task = await db().task.findFirstOrThrow({ where: { userId: user.id } });
    const resumeTimes = [(await mailboxOf(user)).pausedUntil, task.resumeAt?.toISOString() ?? null];
    expect(resumeTimes.map(minutesUntil)).toEqual([40, 40]);

    gmail.retryAfter = null;
    await db().mailbox.updateMany({ where: { userId: user.id }, data: { pausedUntil: daysAgo(1) } });
    await syncBySchedule(user);
    expect([await ordersOf(user), (await mailboxOf(user)).health]).toEqual([[1016], "ok"]);
  });

  it("reads and searches the trash but not spam, and catches up on an older mailbox's trash", async () => {
    const date = daysAgo(30);
    await gmail.add(receipt(1017, { date }), { labels: ["TRASH"] });
    await gmail.add(receipt(1018, { date }), { labels: ["SPAM"] });
    await gmail.add(hotelLetter({ subject: "Deleted", date: daysAgo(400) }), { labels: ["TRASH"] });
    await gmail.add(hotelLetter({ subject: "Forged", date: daysAgo(400) }), { labels: ["SPAM"] });
    await connect("months=3");
    const found = await (await openMailboxes(user.id))?.search("in:anywhere hilton", { limit: 5 });
    expect(found).toMatchObject([{ subject: "Deleted" }]);

    await gmail.add(receipt(1019, { date }), { labels: ["TRASH"] });
    await db().mailbox.updateMany({ where: { userId: user.id }, data: { isTrashRead: false } });
    await syncBySchedule(user);
    expect(await ordersOf(user)).toEqual([1017, 1019]);
  });

  it("stops a backfill when asked", async () => {
    for (const order of [1008, 1009, 1010]) await gmail.add(receipt(order, { date: daysAgo(9) }));
    gmail.beforeAnswer = async ({ searchParams }) => {
      if (searchParams.has("format"))
        await json(user, `DELETE /api/mailboxes/${(await mailboxes())[0].id}/backfill`);
    };
    await connect("months=3");
    expect(gmail.fetched).toHaveLength(1);
    expect(await mailboxes()).toMatchObject([{ health: "ok" }]);
  });

  it("holds a backfill for a yes before a paid model reads it", async () => {
    const model = await withModel(() => ({ status: 500 }), "openai");
    await gmail.add(receipt(1011, { date: daysAgo(9) }));
    await connect("months=3");
    expect(await json(user, "GET /api/import/held")).toMatchObject({ count: 1 });
    expect(model.requests).toEqual([]);
  });

  it("makes background work wait before the quota is spent, and leaves room for a scan", async () => {
    const spend = (units: number, isBackground: boolean) =>
      spendQuota(user.id, units, { isBackground, signal: AbortSignal.abort() }).then(
        () => "spent",
        () => "waits",
      );
    expect([await spend(4_500, true), await spend(20, true)]).toEqual(["spent", "waits"]);
    expect([await spend(1_300, false), await spend(20, false)]).toEqual(["spent", "waits"]);
  });
});

describe("the period that a mailbox states", () => {
  const daysCovered = async () => Math.round(-minutesUntil((await mailboxOf(user)).coveredFrom) / 1_440);
  async function backfill(months: number) {
    await json(user, `POST /api/mailboxes/${(await mailboxOf(user)).id}/backfill`, { months });
    await settle(user);
  }
  const stopAtFirstDownload = (look = async () => {}) => {
    gmail.beforeAnswer = async ({ searchParams }) => {
      if (!searchParams.has("format")) return;
      gmail.beforeAnswer = () => {};
      await look();
      await json(user, `DELETE /api/mailboxes/${(await mailboxOf(user)).id}/backfill`);
    };
  };

  it("is the finished year while three years are fetched, and after they are stopped", async () => {
    for (const age of [100, 500, 600]) await gmail.add(receipt(1000 + age, { date: daysAgo(age) }));
    await connect("months=12");
    let meanwhile = 0;
    stopAtFirstDownload(async () => {
      meanwhile = await daysCovered();
    });
    await backfill(36);
    expect([meanwhile, await daysCovered(), (await mailboxOf(user)).backfill]).toEqual([366, 366, null]);
    await backfill(36);
    expect([await daysCovered(), await ordersOf(user)]).toEqual([1_098, [1100, 1500, 1600]]);
  });

  it("keeps the new mail that a stopped backfill had listed", async () => {
    await connect();
    const [createdAt, lastSyncedAt] = [daysAgo(60), daysAgo(50)];
    await db().mailbox.updateMany({ where: { userId: user.id }, data: { createdAt, lastSyncedAt } });
    for (const age of [30, 40, 200]) await gmail.add(receipt(1000 + age, { date: daysAgo(age) }));
    stopAtFirstDownload();
    await backfill(12);
    expect(await ordersOf(user)).toEqual(expect.arrayContaining([1030, 1040]));
  });

  it("begins after the mail that was discarded, which a new backfill brings again", async () => {
    await gmail.add(receipt(1030, { date: daysAgo(30) }));
    await connect("months=3");
    await withModel(() => ({ status: 500 }), "openai");
    for (let index = 0; index <= LARGE_IMPORT_MAILS; index++) {
      await gmail.add(receipt(2000 + index, { date: daysAgo(200 + index) }));
    }
    await backfill(12);
    await json(user, "DELETE /api/import/held");
    await syncBySchedule(user);
    expect(await ordersOf(user)).toEqual([1030]);
    expect([199, 200]).toContain(await daysCovered());
    expect((await mailboxOf(user)).backfill).toBeNull();

    await backfill(12);
    expect(await json(user, "GET /api/import/held")).toMatchObject({ count: LARGE_IMPORT_MAILS + 1 });
    expect([await daysCovered(), gmail.fetched.length]).toEqual([366, 1 + 2 * (LARGE_IMPORT_MAILS + 1)]);
  });
});

describe("searching Gmail", () => {
  it("merges it with stored mail, and downloads a message once", async () => {
    const both = hotelLetter({ subject: "In both", date: daysAgo(5) });
    await gmail.add(both);
    await gmail.add(hotelLetter({ subject: "In Gmail", date: daysAgo(9) }));
    await json(user, "POST /api/import?name=a.eml", both);
    await json(user, "POST /api/import?name=b.eml", hotelLetter({ subject: "Stored", date: daysAgo(7) }));
    await connect();

    const mailbox = await openMailboxes(user.id);
    const found = (await mailbox?.search("from:hilton.com", { limit: 20 })) ?? [];
    expect(found.map(({ subject }) => subject)).toEqual(["In both", "Stored", "In Gmail"]);
    for (const { id, subject } of found) expect(await mailbox?.fetch(id)).toMatchObject({ subject });

    const known = async (ids: string[]) => found.filter(({ id }) => ids.includes(id));
    expect(await (await openMailboxes(user.id))?.search("membre", { limit: 20, known })).toEqual(found);
    expect(gmail.fetched).toHaveLength(2);
  });
});

describe("when Gmail misbehaves", () => {
  const scan = async () => {
    const { id } = await json(user, "POST /api/scans", { brands: ["Hilton"] });
    await settle(user);
    return json(user, `GET /api/scans/${id}`);
  };

  it.each([
    ["down", "search", /not working/],
    ["nonsense", "search", /makes no sense/],
    ["garbled", "search", /makes no sense/],
    ["quota", "search", /slow down/],
    ["garbled", "download", /makes no sense/],
    ["proxy", "download", /status 404/],
  ] as const)("(%s, at a %s) a sync and a scan say why, and lose nothing", async (failure, at, cause) => {
    await connect();
    await gmail.add(hotelLetter({ body: "Your Hilton Honors number: 482913657" }));
    gmail.beforeAnswer = ({ searchParams }) =>
      gmail.failNext(failure, searchParams.has("q") === (at === "search") ? 100 : 0);
    await sync();
    const { problem, refused } = await mailboxOf(user);
    expect(at === "search" ? problem : refused.messages[0]?.reason).toMatch(cause);
    expect(await scan()).toMatchObject({ status: "failed", error: expect.stringMatching(cause) });

    gmail.beforeAnswer = () => gmail.failNext(failure, 0);
    expect(await sync()).toEqual({ pending: 0, failed: 0, paused: 0 });
    expect(await mailboxes()).toMatchObject([{ health: "ok" }]);
    expect(await subjects()).toEqual(["Welcome aboard"]);
    expect(await scan()).toMatchObject({ status: "done", brandHistory: { Hilton: { status: "found" } } });
  });

  it("(silent) a scan ends at its deadline, and a sync asks again", async () => {
    await connect();
    await gmail.add(receipt(1014));
    withSettings({ KEEPSAKE_SCAN_DEADLINE_SECONDS: "1" });
    gmail.beforeAnswer = () => new Promise(() => {});
    expect(await scan()).toMatchObject({ status: "timed_out" });

    const timeout = new AbortController();
    const spy = vi.spyOn(AbortSignal, "timeout").mockReturnValue(timeout.signal);
    gmail.beforeAnswer = () => {
      gmail.beforeAnswer = () => {};
      spy.mockRestore();
      timeout.abort();
      return new Promise(() => {});
    };
    expect(await sync()).toEqual({ pending: 0, failed: 0, paused: 0 });
    expect(await subjects()).toEqual(["Receipt for order #1014"]);
  });
});
