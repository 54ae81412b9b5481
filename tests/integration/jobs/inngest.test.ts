import { PgBoss } from "pg-boss";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { functions } from "@/inngest/functions";
import { isSchedule } from "@/inngest/runtime/define";
import { execute } from "@/inngest/runtime/execute";
import { storeDocument } from "@/lib/features/documents/store";
import { db } from "@/lib/platform/db";
import { connection } from "@/lib/platform/db/connection";
import { SILENCE_SECONDS } from "@/lib/platform/jobs/outbox";
import { SWEEP_MS, sweepTasks } from "@/lib/platform/jobs/sweep";
import { deeplyNested, mbox, receipt } from "@/tests/fixtures/mail/letters";
import { startGmail } from "@/tests/stand-ins/gmail";
import { startGoogle } from "@/tests/stand-ins/google";
import {
  createUser,
  json,
  settle,
  type TestUser,
  withModel,
  withSession,
  withSettings,
} from "@/tests/support";
import { consentToGmail } from "@/tests/support/gmail-consent";
import { answerWell, orderOf, receipts, statusesOf, withInngest } from "./support";

const PATIENCE_MS = 400_000;
const NOTHING_LEFT = { pending: 0, failed: 0, paused: 0 };

async function withMailbox(mail: string[] = []) {
  const google = await startGoogle();
  const gmail = await startGmail(google);
  onTestFinished(() => Promise.all([gmail.stop(), google.stop()]).then(() => {}));
  withSettings(gmail.env);
  const user = await withSession((await createUser()).id);
  await (await consentToGmail(user, ""))();
  await settle(user);
  for (const raw of mail) gmail.add(raw);
  onTestFinished(() =>
    db()
      .mailbox.deleteMany()
      .then(() => {}),
  );
  return user;
}

describe("executions", { timeout: PATIENCE_MS }, () => {
  test("an idle month with one mailbox costs under 20,000", async () => {
    const { inngest } = await withInngest();
    const user = await withMailbox();
    const triggers = inngest.functions.flatMap((definition) => definition.triggers);
    expect(triggers.filter(({ cron }) => cron)).toEqual([]);

    const boss = new PgBoss({ db: connection().forQueue });
    const from = new Date("2027-01-01T00:00:00Z");
    let month = 0;
    for (const schedule of functions.filter(isSchedule)) {
      let ticksADay = 0;
      for (let at = from; at.getTime() < from.getTime() + 86_400_000; ticksADay++)
        [at] = boss.previewSchedule(schedule.cron, { from: at, count: 1 });
      const before = inngest.executions;
      await execute(schedule, null, async (_, work) => work());
      await sweepTasks();
      await settle(user);
      month += (inngest.executions - before) * ticksADay * 31;
    }
    expect(month).toBeGreaterThan(0);
    expect(month).toBeLessThan(20_000);
  });

  // A twentieth of the import, so the cost of its start and end is counted twenty times over.
  const SHARE = 20;
  const mail = receipts(2_000 / SHARE);
  const WAYS_IN = {
    "an mbox": (user: TestUser) => json(user, "POST /api/import?name=a.mbox", mbox(mail)),
    "single files": async (user: TestUser) => {
      for (const raw of mail) await json(user, "POST /api/import?name=a.eml", raw);
    },
    "a backfill": async (user: TestUser) => {
      const [{ id }] = (await json(user, "GET /api/mailboxes")).items;
      await json(user, `POST /api/mailboxes/${id}/backfill`, { months: 120 });
    },
  };

  test.each([
    ["an mbox", "a model"],
    ["single files", "no model"],
    ["a backfill", "no model"],
  ])("2,000 mails as %s, with %s, cost under 3,000", async (way, engine) => {
    const { inngest } = await withInngest();
    if (engine === "a model")
      await withModel(answerWell, "compatible", { KEEPSAKE_EMBEDDING_MODEL: "stand-in" });
    const user = way === "a backfill" ? await withMailbox(mail) : await createUser();
    const before = inngest.executions;
    await WAYS_IN[way](user);
    expect(await settle(user, PATIENCE_MS)).toEqual(NOTHING_LEFT);
    expect(await db().memory.count({ where: { userId: user.id, awaitsModel: false } })).toBe(mail.length);
    expect((inngest.executions - before) * SHARE).toBeLessThan(3_000);
  });
});

describe("a queue that has gone quiet", () => {
  /** A receipt whose run Inngest has taken and not begun. */
  async function scene() {
    const { inngest, app } = await withInngest();
    const user = await createUser();
    inngest.app = undefined;
    await json(user, "POST /api/import?name=a.eml", receipt(1));
    const task = () => db().task.findFirstOrThrow({ where: { userId: user.id } });
    await expect.poll(async () => (await task()).dispatchedAt, { timeout: 30_000 }).not.toBeNull();
    const letPass = (seconds: number) => {
      const then = new Date(Date.now() - seconds * 1000);
      return db().task.updateMany({
        where: { userId: user.id },
        data: { touchedAt: then, dispatchedAt: then },
      });
    };
    const resume = () => {
      inngest.app = app;
      inngest.advance();
    };
    return { inngest, user, letPass, resume };
  }

  test("after a restart, work resumes by itself within a minute", async () => {
    const { inngest, user, letPass, resume } = await scene();
    inngest.restart();
    resume();
    await json(user, "POST /api/import?name=b.eml", receipt(2));
    await letPass(60 - (2 * SWEEP_MS) / 1000);
    expect(await settle(user)).toEqual(NOTHING_LEFT);
    expect((await json(user, "GET /api/memories")).items).toHaveLength(2);
  });

  test("Try again gets past a run that was cancelled", async () => {
    const { inngest, user, letPass, resume } = await scene();
    inngest.cancelAll();
    resume();
    await letPass(SILENCE_SECONDS + 1);
    expect(await json(user, "POST /api/tasks/retry", {})).toEqual({ retried: 1 });
    expect(await settle(user)).toEqual(NOTHING_LEFT);
    expect(await statusesOf(user)).toEqual({ read: 1 });
  });

  test("work that only waits its turn keeps its place, and is not run twice", async () => {
    const { inngest, user, letPass, resume } = await scene();
    const { executions, eventsReceived } = inngest;
    await letPass(5 * 60);
    await sweepTasks();
    await expect.poll(() => inngest.eventsReceived, { timeout: 30_000 }).toBeGreaterThan(eventsReceived);
    expect([inngest.executions, inngest.queued()]).toEqual([executions, 1]);
    resume();
    expect(await settle(user)).toEqual(NOTHING_LEFT);
  });
});

test("on Inngest too, a bad mail fails alone, and one that the model refuses is not tried for ever", async () => {
  // The SDK prints every error of a step.
  vi.spyOn(console, "error").mockImplementation(() => {});
  await withInngest();
  const model = await withModel((request) =>
    orderOf(request) === 1001 ? { status: 400 } : answerWell(request),
  );
  const user = await createUser();
  await storeDocument({ userId: user.id, source: "postmark", raw: Buffer.from(deeplyNested()) });
  await json(user, "POST /api/import?name=a.mbox", mbox(receipts(3)));
  expect(await settle(user)).toEqual({ ...NOTHING_LEFT, failed: 2 });
  await expect.poll(() => statusesOf(user)).toEqual({ read: 2, failed: 2 });
  // Four tries, each in the three ways of asking for JSON.
  expect(model.requests.filter((request) => orderOf(request) === 1001)).toHaveLength(12);
});
