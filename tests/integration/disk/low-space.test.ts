import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { MEGABYTE } from "@/lib/base/bytes";
import { storeDocument } from "@/lib/features/documents/store";
import { config } from "@/lib/platform/config";
import { hasRoomFor } from "@/lib/platform/data-folder/free-space";
import { db } from "@/lib/platform/db";
import { sweepTasks } from "@/lib/platform/jobs/sweep";
import { letter, mbox, receipt } from "@/tests/fixtures/mail/letters";
import { FORM_TYPE, formBody, postmarkPayload, sendgridFields } from "@/tests/fixtures/mail/webhooks";
import { startGmail } from "@/tests/stand-ins/gmail";
import { startGoogle } from "@/tests/stand-ins/google";
import { call, createUser, json, setSettings, settle, type TestUser, withSession } from "@/tests/support";
import { replaceFs, withFreeSpace } from "@/tests/support/disk";
import { connectGmail } from "@/tests/support/gmail-consent";

const SECRET = "inbound-secret-for-tests";
const webhook = { authorization: `Basic ${btoa(`anyone:${SECRET}`)}` };
const google = await startGoogle();
const gmail = await startGmail(google);

beforeAll(() =>
  setSettings({ ...gmail.env, KEEPSAKE_INBOUND_DOMAIN: "in.example", KEEPSAKE_INBOUND_SECRET: SECRET }),
);
afterAll(() => Promise.all([gmail.stop(), google.stop()]));

const countMail = ({ id }: TestUser) => db().document.count({ where: { userId: id } });

async function expectRefusal(reply: Response, cause: RegExp) {
  expect([reply.status, reply.headers.get("retry-after")]).toEqual([503, "30"]);
  expect((await reply.json()).message).toMatch(cause);
}

test("room is what is free beyond the reserve", () => {
  withFreeSpace(200);
  expect([hasRoomFor(72 * MEGABYTE), hasRoomFor(73 * MEGABYTE)]).toEqual([true, false]);
});

test.for([
  ["disk_full", /disk is full/],
  ["io_error", /input\/output error/],
  ["data_corrupted", /database is damaged/],
] as const)("the database's own %s is a refusal that names it", async ([condition, cause]) => {
  const user = await createUser();
  await db().$executeRawUnsafe(
    `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ${condition}; END'`,
  );
  onTestFinished(async () => void (await db().$executeRaw`DROP FUNCTION fail CASCADE`));
  await db().$executeRaw`CREATE TRIGGER fail BEFORE INSERT ON "Document" EXECUTE FUNCTION fail()`;
  await expectRefusal(await call(user, "POST /api/import?name=a.eml", receipt(1)), cause);
});

if (process.env.TEST_DATABASE_URL) {
  test("with a PostgreSQL server, the data folder's free space stops nothing", async () => {
    const user = await createUser();
    withFreeSpace(14);
    await json(user, "POST /api/import?name=a.eml", receipt(1));
    expect(await json(user, "GET /api/status")).toMatchObject({ lowDisk: false });
    await settle(user);
  });
} else {
  test("every way in is refused until there is space, while edits and deleting go on", async () => {
    const user = await withSession((await createUser()).id);
    const { inboundAddress } = await json(user, "GET /api/status");
    const ways = [
      () => call(user, "POST /api/import?name=a.eml", receipt(1)),
      () =>
        call(
          null,
          "POST /api/inbound/postmark",
          postmarkPayload(inboundAddress, "<1@salz.example>"),
          webhook,
        ),
      () =>
        call(
          null,
          "POST /api/inbound/sendgrid",
          formBody(sendgridFields(inboundAddress, "<2@salz.example>", "raw")),
          {
            ...webhook,
            "content-type": FORM_TYPE,
          },
        ),
    ];
    const disk = withFreeSpace(14);
    for (const send of [
      ...ways,
      () => call(user, "POST /api/archive", "x"),
      () => call(user, "POST /api/transactions", {}),
    ]) {
      await expectRefusal(await send(), /disk is full/);
    }
    expect(await json(user, "GET /api/status")).toMatchObject({ lowDisk: true });
    expect(await countMail(user)).toBe(0);

    disk.freeMegabytes = 1000;
    for (const send of ways) expect((await send()).ok).toBe(true);
    await settle(user);
    expect(await json(user, "GET /api/status")).toMatchObject({ lowDisk: false });
    expect(await countMail(user)).toBe(3);

    disk.freeMegabytes = 14;
    const [purchase] = (await json(user, "GET /api/purchases")).items;
    await json(user, `DELETE /api/purchases/${purchase.id}`);
    expect((await call(user, "PUT /api/notes/Goals.md", "- A larger disk\n")).ok).toBe(true);
    await settle(user);
    await json(user, "DELETE /api/account", { confirm: "delete everything" });
    expect(await countMail(user)).toBe(0);
  });

  test("deleting everything does not need as much space again as the mail takes", async () => {
    const user = await withSession((await createUser()).id);
    for (let count = 0; count < 5; count++) {
      const raw = Buffer.concat([Buffer.from(letter()), randomBytes(8 * MEGABYTE)]);
      await storeDocument({ userId: user.id, raw, source: "file", status: "not_a_purchase" });
    }
    await db().$executeRaw`CHECKPOINT`;
    const disk = withFreeSpace(40);
    const logFolder = join(config().dataDir, "database", "pg_wal");
    let mostSegments = 0;
    replaceFs("renameSync", (real) => (from, to) => {
      real(from, to);
      mostSegments = Math.max(mostSegments, readdirSync(logFolder).filter((name) => /^0/.test(name)).length);
    });
    await json(user, "DELETE /api/account", { confirm: "delete everything" });
    expect(await countMail(user)).toBe(0);
    expect(mostSegments * 16).toBeLessThan(disk.freeMegabytes);
  });

  test("a large file needs room for itself as well", async () => {
    const user = await createUser();
    withFreeSpace(130);
    await expectRefusal(
      await call(user, "POST /api/import?name=a.eml", letter({ body: "x".repeat(2 * MEGABYTE) })),
      /132 MB free/,
    );
    await json(user, "POST /api/import?name=a.eml", letter());
    await settle(user);
  });

  test("a mailbox file stops when the disk fills up, and sent again it carries on", async () => {
    const user = await createUser();
    const disk = withFreeSpace(1000);
    const parts = [mbox([receipt(1), ...Array.from({ length: 1100 }, () => letter())]), mbox([receipt(2)])];
    async function* fillingUp() {
      yield Buffer.from(parts[0]);
      await expect.poll(() => countMail(user), { timeout: 60_000 }).toBe(1);
      disk.freeMegabytes = 14;
      yield Buffer.from(parts[1]);
    }
    await expectRefusal(
      await call(user, "POST /api/import?name=a.mbox", ReadableStream.from(fillingUp())),
      /disk is full/,
    );
    expect(await countMail(user)).toBe(1);

    disk.freeMegabytes = 1000;
    await json(user, "POST /api/import?name=a.mbox", parts.join(""));
    await settle(user);
    expect(await countMail(user)).toBe(2);
  });

  test("a sync under way pauses, and goes on by itself", async () => {
    const user = await withSession((await createUser()).id);
    google.account = { sub: user.id, email: `${user.id}@gmail.example`, name: "Robin" };
    await connectGmail(user);
    await settle(user);
    for (const order of [1, 2, 3]) await gmail.add(receipt(order, { date: new Date(Date.now() + 2000) }));
    const disk = withFreeSpace(1000);
    gmail.beforeAnswer = () => {
      if (gmail.fetched.length > 0) disk.freeMegabytes = 14;
    };
    const [mailbox] = (await json(user, "GET /api/mailboxes")).items;
    await json(user, `POST /api/mailboxes/${mailbox.id}/sync`);
    expect(await settle(user)).toMatchObject({ paused: 1, failed: 0 });
    expect(await countMail(user)).toBeLessThan(3);

    gmail.beforeAnswer = () => {};
    disk.freeMegabytes = 1000;
    await db().task.updateMany({
      where: { userId: user.id, resumeAt: { not: null } },
      data: { resumeAt: new Date(0) },
    });
    await sweepTasks();
    expect(await settle(user)).toMatchObject({ paused: 0, failed: 0 });
    expect(await countMail(user)).toBe(3);
  });
}
