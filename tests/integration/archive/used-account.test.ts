// An account that 0.1.0 wrote, with edits, piles, a link, deletions, a rule and queued jobs, and the files it came from.
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { connection } from "@/lib/platform/db/connection";
import { migrate } from "@/lib/platform/db/migrate";
import { flushOutbox } from "@/lib/platform/jobs/outbox";
import { memoriesOf } from "@/tests/integration/memories/support";
import { call, createUser, json, owner, settle, type TestUser } from "@/tests/support";

const FOLDER = "tests/fixtures/upgrade/0.1.0";

/** As 0.1.0 showed them once its jobs had run. */
const MEMORIES = [
  "2026-04-02 50.00 exact home want Brass lamp and more from Lumenhaus",
  "2026-04-03 18.50 exact coffee - Beans for the espresso machine",
  "2026-04-05 120.00 user gifts need Quilt for Odile",
  "2026-04-08 6.99 exact subscriptions - Yearly plan from Wren Maps",
  "2026-04-09 480.00 exact travel - Booking with Booking.com",
  "2026-04-11 22.00 receipt home - Claw hammer from Ostrava Tools",
  "2026-04-13 4.20 charge dining - Coffee at CAFÉ STRAßE",
  "2026-04-13 4.20 charge dining - Coffee at CAFÉ STRAßE",
  "2026-04-16 12.50 charge coffee - Purchase at Heron Coffee Roast",
  "2026-04-18 75.00 charge other - Payment to Savings",
  "2026-04-25 7.25 receipt coffee - Filter papers at Heron Coffee Roasters",
  "2026-04-28 9.00 exact groceries - Tomato seeds from Tarragon Seeds",
];

async function expectAsLeft(user: TestUser) {
  await expect.poll(async () => (await memoriesOf(user)).length, { timeout: 30_000 }).toBe(MEMORIES.length);
  expect(await settle(user)).toEqual({ pending: 0, failed: 0, paused: 0 });
  const lines = (await memoriesOf(user)).map(
    ({ date, amount, basis, category, pile, description }) =>
      `${date} ${amount} ${basis} ${category} ${pile ?? "-"} ${description}`,
  );
  expect(lines.sort()).toEqual(MEMORIES);
  expect((await json(user, "GET /api/purchases?q=Lumenhaus")).items).toMatchObject([
    { items: [{ name: "Brass lamp for the study" }, { name: "Bulb" }, { name: "Gift wrap" }] },
  ]);
  expect(JSON.stringify(await json(user, "GET /api/emails"))).not.toContain("Gizmoria");
  expect(await memoriesOf(user, "merchant=Heron Coffee Roasters")).toHaveLength(3);
}

async function expectWholeAndSettled(user: TestUser) {
  await expectAsLeft(user);
  for (const name of readdirSync(`${FOLDER}/files`)) {
    const result = await json(user, `POST /api/import?name=${name}`, readFileSync(`${FOLDER}/files/${name}`));
    expect(JSON.stringify(result), name).toMatch(/"added":0|"isNew":false/);
  }
  for (const { emailId } of (await json(user, "GET /api/purchases")).items)
    expect((await call(user, `POST /api/emails/${emailId}/read-again`)).status).toBe(202);
  await expectAsLeft(user);
}

test("its archive opens whole, and its files add nothing", async () => {
  const user = await createUser();
  await json(user, "POST /api/archive", readFileSync(`${FOLDER}/archive.jsonl.gz`));
  await expectWholeAndSettled(user);
});

test("its database opens whole, and its files add nothing", async () => {
  const dump = gunzipSync(readFileSync(`${FOLDER}/database.sql.gz`));
  await connection().inTransaction(async (session) => {
    await session.exec(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${dump}`);
  });
  await migrate(connection());
  await flushOutbox();
  await expectWholeAndSettled(await owner());
});
