import { describe, expect, onTestFinished, test } from "vitest";
import { functions } from "@/inngest/functions";
import { startRunner } from "@/inngest/runtime/runner";
import { recordUsage, usageToday } from "@/lib/platform/ai/usage";
import { db } from "@/lib/platform/db";
import { hotelLetter, mbox, receipt } from "@/tests/fixtures/mail/letters";
import { call, createUser, json, settle, type TestUser, withModel, withSettings } from "@/tests/support";
import { answerWell, receipts, statusesOf } from "./support";

const upload = (user: TestUser, body: string, query = "") => json(user, `POST /api/import?${query}`, body);

describe("the cost question", () => {
  /** Mail that is let through then stays "waiting", which is quicker to count than calls. */
  async function scene() {
    const model = await withModel(() => ({ status: 429, type: "insufficient_quota" }), "openai");
    const user = await createUser();
    // Or its calls would reach the next test's model.
    onTestFinished(() => settle(user).then(() => {}));
    return { model, user };
  }

  test("counts files that are sent together as one import", async () => {
    const { user, model } = await scene();
    for (const position of [1, 2, 3])
      await upload(user, mbox(receipts(18, position * 1000)), `batch=3&position=${position}`);
    expect(await json(user, "GET /api/import/held")).toMatchObject({ count: 54 });
    expect(await settle(user)).toEqual({ pending: 0, failed: 0, paused: 0 });
    expect(model.requests).toEqual([]);
  });

  test("is not asked for a few, even when the last of their files is refused", async () => {
    const { user } = await scene();
    await upload(user, mbox(receipts(2)), "batch=3&position=1");
    await upload(user, receipt(1), "batch=3&position=2");
    expect((await call(user, "POST /api/import?name=a.txt&batch=3&position=3", "hello")).status).toBe(422);
    expect(await statusesOf(user)).toEqual({ waiting: 3 });
    expect((await usageToday(user.id)).byPurpose).toEqual([]);
  });

  test("counts what came before, read or not, until a yes", async () => {
    const { user } = await scene();
    expect(await upload(user, mbox(receipts(49)))).toMatchObject({ held: 0 });
    await settle(user);
    await db().document.updateMany({ where: { userId: user.id }, data: { status: "read" } });
    expect(await upload(user, mbox(receipts(2, 2000)))).toMatchObject({ held: 2 });
    await upload(user, receipt(1));
    await upload(user, receipt(2));
    expect(await statusesOf(user)).toEqual({ read: 49, waiting: 1, held: 3 });

    await json(user, "POST /api/import/held");
    await upload(user, receipt(3));
    expect(await statusesOf(user)).toEqual({ read: 49, waiting: 5 });
  });

  test("counts the mails that are attached to one", async () => {
    const { user, model } = await scene();
    const parts = receipts(51).map((raw) => `--cut\r\nContent-Type: message/rfc822\r\n\r\n${raw}\r\n`);
    const head =
      "From: sam@friends.example\r\nSubject: Fwd: receipts\r\nContent-Type: multipart/mixed; boundary=cut";
    await upload(user, `${head}\r\n\r\n${parts.join("")}--cut--\r\n`, "name=a.eml");
    await settle(user);
    expect(await statusesOf(user)).toEqual({ read: 1, held: 51 });
    expect(model.requests).toEqual([]);
  });
});

describe("at the daily cap", () => {
  async function overTheCap() {
    const model = await withModel(answerWell, "compatible", { KEEPSAKE_DAILY_TOKENS: "1000" });
    const user = await createUser();
    await recordUsage({ userId: user.id, purpose: "receipt", inputTokens: 5_000, outputTokens: 0 });
    return { user, model };
  }

  test("a scan that is stopped leaves Needs you", async () => {
    const { user } = await overTheCap();
    await upload(user, mbox([hotelLetter()]), "name=a.mbox");
    const { id } = await json(user, "POST /api/scans");
    expect(await settle(user)).toMatchObject({ paused: 1 });
    await json(user, `POST /api/scans/${id}/stop`);
    expect(await json(user, "GET /api/status")).toMatchObject({ paused: 0, needsYou: 0 });
  });

  test("a start cites the cap that it has, resumes the work once it allows, and leaves other pauses alone", async () => {
    const { user, model } = await overTheCap();
    await upload(user, mbox(receipts(3)));
    await settle(user);
    const limited = { id: "limited", event: "mailbox/sync-requested", data: {}, key: "", fencingToken: "" };
    await db().task.create({
      data: { ...limited, userId: user.id, status: "paused", reason: "Too many requests." },
    });
    async function startWith(cap: string) {
      withSettings({ KEEPSAKE_DAILY_TOKENS: cap });
      onTestFinished(await startRunner(functions));
      await settle(user);
      return (await json(user, "GET /api/tasks")).items;
    }

    expect(await startWith("2000")).toMatchObject([
      { count: 3, reason: expect.stringContaining("2,000") },
      {},
    ]);
    expect(model.requests).toEqual([]);
    expect(await startWith("off")).toMatchObject([{ reason: "Too many requests." }]);
    expect(await statusesOf(user)).toEqual({ read: 3 });
  });
});
