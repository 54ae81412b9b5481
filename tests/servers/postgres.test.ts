import { setTimeout } from "node:timers/promises";
import pg from "pg";
import { afterAll, beforeAll, expect, test } from "vitest";
import { migrate } from "@/lib/platform/db/migrate";
import { connectPostgres } from "@/lib/platform/db/postgres";
import { startModel } from "@/tests/stand-ins/model";
import { AppProcess } from "@/tests/support/app-process";
import { emptyFolder } from "@/tests/support/template";
import {
  answerFaithfully,
  booksOf,
  type Delivery,
  INBOUND,
  isAcknowledged,
  orderAskedAbout,
  traffic,
} from "@/tests/support/traffic";
import { startOwnPostgres } from "./own-postgres";

// These tests are one story, told in order, since each start of the app takes seconds.

const programs = process.env.TEST_POSTGRES_BIN;
if (!programs)
  throw new Error("Set TEST_POSTGRES_BIN to the programs of a PostgreSQL with pgvector, as .ci/run does.");

const PATIENCE = { timeout: 60_000 };
const ORDERS_A_TEST = 8;
/** Longer than a step's three tries. */
const OUTAGE_MS = 4_000;

/** The model holds its answers until this settles. */
let held = Promise.resolve();
function holdModel(): () => void {
  let release = () => {};
  held = new Promise((resolve) => {
    release = resolve;
  });
  return release;
}

const postgres = await startOwnPostgres(programs);

/** An instance with a model of its own, which tells what this instance read. */
async function newInstance() {
  const model = await startModel((request) => held.then(() => answerFaithfully(request)));
  const settings = { ...INBOUND, ...model.settingsFor(), KEEPSAKE_EMBEDDING_MODEL: "stand-in" };
  const app = new AppProcess(
    { ...settings, DATABASE_URL: postgres.url, KEEPSAKE_SECRET: "s".repeat(32) },
    // On a shared folder, the later start would end the link that the earlier one printed.
    emptyFolder(),
  );
  return { app, model, read: () => model.requests.flatMap((request) => orderAskedAbout(request) ?? []) };
}

const instances = [await newInstance(), await newInstance()];
const [survivor, victim] = instances;
const { app } = survivor;

let [ordersSent, deliveriesSent] = [0, 0];
/** More traffic, with the books and orders of all the traffic so far. */
async function moreTraffic() {
  ordersSent += ORDERS_A_TEST;
  const { deliveries, books, orders } = await traffic(app, ordersSent);
  const fresh = deliveries.slice(deliveriesSent);
  deliveriesSent = deliveries.length;
  return { deliveries: fresh, books, orderIds: orders.map(({ id }) => id) };
}

async function expectBooks(books: object): Promise<void> {
  expect(await app.settle()).toMatchObject({ failed: 0, paused: 0 });
  expect(await booksOf(app)).toEqual(books);
}

beforeAll(() => Promise.all(instances.map(({ app }) => app.start())));
afterAll(async () => {
  await Promise.all(instances.flatMap(({ app, model }) => [app.dispose(), model.stop()]));
  await postgres.dispose();
});

test("a user who may not create pgvector is told who can, and then needs no more rights", async () => {
  const admin = await connectPostgres(postgres.url);
  await admin.forQueue.executeSql("CREATE ROLE plain LOGIN");
  await admin.forQueue.executeSql("CREATE DATABASE plain OWNER plain");
  const url = postgres.url.replace(/postgres$/, "plain");
  const [superuser, plain] = [
    await connectPostgres(url),
    await connectPostgres(url.replace("postgres@", "plain@")),
  ];
  try {
    await expect(migrate(plain)).rejects.toThrow("a superuser must run `CREATE EXTENSION vector`");
    await superuser.forQueue.executeSql("CREATE EXTENSION vector");
    await migrate(plain);
    expect(await plain.prisma.memory.count()).toBe(0);
  } finally {
    await Promise.all([admin, superuser, plain].map((connection) => connection.close()));
  }
});

test("two instances that start together do none of the work twice", async () => {
  const [{ deliveries, books, orderIds }, release] = [await moreTraffic(), holdModel()];
  for (const delivery of deliveries) {
    const acks = await Promise.all(instances.map(({ app }) => isAcknowledged(delivery, app)));
    expect(acks).toEqual([true, true]);
  }
  await expect.poll(() => instances.some(({ read }) => read().length > 0), PATIENCE).toBe(true);
  release();

  await expectBooks(books);
  expect(await booksOf(victim.app)).toEqual(books);
  expect(instances.flatMap(({ read }) => read()).sort()).toEqual(orderIds);
});

test("when one is killed at work, the other finishes it, and reads nothing else again", async () => {
  const [{ deliveries, books, orderIds }, release] = [await moreTraffic(), holdModel()];
  const finished = victim.read();
  for (const delivery of deliveries) expect(await isAcknowledged(delivery, victim.app)).toBe(true);
  await expect.poll(() => victim.read().length, PATIENCE).toBeGreaterThan(finished.length);
  await victim.app.stop("SIGKILL");
  release();

  await expectBooks(books);
  expect([...finished, ...survivor.read()].sort()).toEqual(orderIds);
});

test("/health answers when the database hangs", async () => {
  const client = new pg.Client(postgres.url);
  await client.connect();
  await client.query('BEGIN; LOCK TABLE "Task"');
  const { status } = await app.call("GET /health").finally(() => client.end());
  expect(status).toBe(503);
});

test("a crash of the database under load loses nothing acknowledged, and the log stays clean", async () => {
  const [{ deliveries, books }, release] = [await moreTraffic(), holdModel()];
  const [cookie] = (await fetch(app.link, { redirect: "manual" })).headers
    .getSetCookie()
    .filter((text) => text.includes("session"));
  const alreadyRead = survivor.read().length;
  for (const delivery of deliveries.splice(0, 3)) expect(await isAcknowledged(delivery, app)).toBe(true);
  await expect.poll(() => survivor.read().length, PATIENCE).toBeGreaterThan(alreadyRead);

  /** As a provider does. */
  async function sendUntilAcknowledged(delivery: Delivery): Promise<void> {
    while (!(await isAcknowledged(delivery, app))) await setTimeout(500);
  }
  release();
  const sending = Promise.all(deliveries.map(sendUntilAcknowledged));
  await postgres.crash();
  expect((await app.call("GET /health")).status).toBe(503);
  expect((await deliveries[1](app)).status).toBeGreaterThanOrEqual(500);
  await (await fetch(`${app.url}/purchases?q=fernhill`, { headers: { cookie } })).text();
  await setTimeout(OUTAGE_MS);
  await postgres.start();

  await sending;
  await expectBooks(books);
  expect((await app.call("GET /health")).status).toBe(200);
  const [, log] = app.output.split(/^Engine .+$/m);
  const lines = log.split("\n").filter(Boolean);
  expect(lines.filter((line) => !line.startsWith("{"))).toEqual([]);
  expect(log, "the page that could not be rendered").toContain("reported by a library");
  expect(log).not.toMatch(/fernhill|desk lamp|blue bottle/i);
});

test("SIGTERM ends it cleanly while the database is down", async () => {
  await postgres.crash();
  expect(await app.stop("SIGTERM")).toBe(0);
});
