import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { documentReceived } from "@/lib/features/documents/events";
import { storeDocument } from "@/lib/features/documents/store";
import { readWaitingMail, TURN } from "@/lib/features/purchases/read-waiting";
import { db } from "@/lib/platform/db";
import { connection } from "@/lib/platform/db/connection";
import { migrate } from "@/lib/platform/db/migrate";
import { sendEvent } from "@/lib/platform/jobs";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { startSweeping, sweepTasks } from "@/lib/platform/jobs/sweep";
import { endTurnsDuring } from "@/lib/platform/jobs/turn";
import { OWNER_ID } from "@/lib/platform/users";
import { deeplyNested, mbox, receipt } from "@/tests/fixtures/mail/letters";
import { createUser, json, owner, settle, type TestUser, withModel } from "@/tests/support";
import { hurryRetries } from "@/tests/support/hurry";
import { answerWell, orderOf, receipts, statusesOf } from "./support";

const store = ({ id: userId }: TestUser, raw: string, status?: "held") =>
  storeDocument({ userId, source: "mbox", raw: Buffer.from(raw), status });
const stuckOf = async (user: TestUser) => (await json(user, "GET /api/tasks")).items;

beforeAll(hurryRetries);

test("bad mails fail alone, each with its cause, and Try again reads only those", async () => {
  let isBroken = true;
  const model = await withModel((request) => {
    const status = isBroken && { 1000: 500, 1003: 400 }[orderOf(request)];
    return status ? { status } : answerWell(request);
  });
  const user = await createUser();
  await deferEvents(user.id, async () => {
    for (const raw of [...receipts(8), deeplyNested()]) await store(user, raw);
  });
  expect(await settle(user)).toMatchObject({ failed: 3 });
  await expect.poll(() => statusesOf(user)).toEqual({ read: 6, failed: 3 });
  expect(new Set((await stuckOf(user)).map(({ reason }) => reason)).size).toBe(3);

  isBroken = false;
  const before = model.requests.length;
  await json(user, "POST /api/tasks/retry", { event: "document/received" });
  expect(await settle(user)).toMatchObject({ failed: 1 });
  expect(
    model.requests
      .slice(before)
      .flatMap((request) => orderOf(request) ?? [])
      .sort(),
  ).toEqual([1000, 1003]);
});

test("in an outage the backlog waits as one, is counted in full, and is read once it is over", async () => {
  let isDown = true;
  await withModel((request) => (isDown ? { status: 503 } : answerWell(request)));
  const user = await createUser();
  await json(user, "POST /api/import?name=a.mbox", mbox(receipts(20)));
  expect((await settle(user)).failed).toBeLessThanOrEqual(4);
  expect(await json(user, "GET /api/status")).toMatchObject({ pending: 0, failed: 20, needsYou: 1 });

  isDown = false;
  await db().task.updateMany({
    where: { userId: user.id, resumeAt: { not: null } },
    data: { resumeAt: new Date(0) },
  });
  await sweepTasks();
  expect(await settle(user)).toMatchObject({ failed: 0 });
  expect(await statusesOf(user)).toEqual({ read: 20 });
});

test("dismissing a failed backlog leaves no mail that seems to be waiting", async () => {
  await withModel(() => ({ status: 503 }));
  const user = await createUser();
  await json(user, "POST /api/import?name=a.mbox", mbox(receipts(12)));
  await settle(user);
  await json(user, "DELETE /api/tasks?event=document/received");
  await expect.poll(() => statusesOf(user)).toEqual({ failed: 12 });
  expect(await json(user, "GET /api/memories/progress")).toMatchObject({ stage: null });
});

test("a turn ends when it is full or Keepsake stops, and hands the rest to another run", async () => {
  const user = await createUser();
  for (const raw of receipts(TURN.mails + 1)) await store(user, raw, "held");
  await db().document.updateMany({ where: { userId: user.id }, data: { status: "waiting" } });
  await deferEvents(user.id, async () => {
    await endTurnsDuring(() => readWaitingMail(user.id));
    expect(await statusesOf(user)).toEqual({ waiting: TURN.mails + 1 });
    await db().task.deleteMany({ where: { userId: user.id } });
    await readWaitingMail(user.id);
    expect((await statusesOf(user)).waiting).toBeGreaterThan(0);
  });
  await settle(user);
  expect(await statusesOf(user)).toEqual({ read: TURN.mails + 1 });
});

test("a deferred event goes at once when it is also sent from elsewhere, and at the start after a kill", async () => {
  const user = await createUser();
  const storeAndNeverEnd = (raw: string) =>
    new Promise(
      (stored) =>
        void deferEvents(user.id, () =>
          store(user, raw)
            .then(stored)
            .then(() => new Promise(() => {})),
        ),
    );
  const tasks = () => db().task.findMany({ where: { userId: user.id } });

  await storeAndNeverEnd(receipt(1));
  expect(await tasks()).toMatchObject([{ deferred: true }]);
  await store(user, receipt(2));
  expect(
    (await tasks()).filter(({ event, deferred }) => event === documentReceived.name && deferred),
  ).toEqual([]);
  await settle(user);

  await storeAndNeverEnd(receipt(3));
  await (await startSweeping())();
  expect(
    (await tasks()).filter(({ event, deferred }) => event === documentReceived.name && deferred),
  ).toEqual([]);
  await settle(user);
  expect(await statusesOf(user)).toEqual({ read: 3 });
});

// Last, because it replaces the database.
test("the task and job that 0.1.0 queued for each mail are carried over", async () => {
  const { forQueue, inTransaction } = connection();
  const released = readFileSync("tests/fixtures/releases/0.1.0/database.sql", "utf8");
  await inTransaction(async (session) => {
    await session.exec(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${released}`);
    for (const [id, fate, status, resumeAt] of [
      ["1", "waiting", "pending", null],
      ["2", "waiting", "paused", "2999-01-01"],
      ["3", "failed", "failed", "2999-01-01"],
      ["4", "failed", "pending", null],
      ["5", "failed", "failed", null],
    ]) {
      await session.query(
        `INSERT INTO "Email" (id, "userId", fingerprint, source, raw, subject, "fromName", "fromAddress", "sentAt", fate)
         VALUES ($1, $2, $1, 'mbox', convert_to($3, 'UTF8'), 'Queued', '', '', now(), $4)`,
        [id, OWNER_ID, receipt(7000 + Number(id)), fate],
      );
      await session.query(
        `INSERT INTO "Task" (id, "userId", event, data, key, ticket, status, "resumeAt", "dispatchedAt")
         VALUES ($1, $2, 'mail/received', jsonb_build_object('emailId', $1::text, 'userId', $2::text), $1, $1, $3, $4::text::timestamptz, now())`,
        [id, OWNER_ID, status, resumeAt],
      );
    }
    await session.exec(`
      SELECT pgboss.create_queue('mail/received', '{"policy":"standard"}');
      INSERT INTO pgboss.job (name, data, start_after) VALUES ('mail/received', '{}', '2999-01-01')`);
  });
  await migrate(connection());

  expect((await forQueue.executeSql("SELECT FROM pgboss.job WHERE name = 'mail/received'")).rows).toEqual([]);
  const user = await owner();
  const where = { event: documentReceived.name };
  await deferEvents(OWNER_ID, async () => {
    expect(await db().task.count({ where })).toBe(2);
    await sendEvent(documentReceived, { userId: OWNER_ID });
    expect(await db().task.count({ where }), "a new event joins the migrated task").toBe(2);
  });
  expect(await settle(user)).toEqual({ pending: 0, failed: 1, paused: 0 });
  const mail = await db().document.findMany({ where: { subject: "Queued" }, orderBy: { id: "asc" } });
  expect(mail.map(({ status }) => status)).toEqual(["read", "read", "read", "read", "failed"]);
});
