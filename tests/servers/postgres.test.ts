import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { type ModelAnswerer, startModel } from "@/tests/stand-ins/model";
import { AppProcess } from "@/tests/support/app-process";
import { createDatabase } from "@/tests/support/postgres";
import { emptyFolder } from "@/tests/support/template";
import {
  answerFaithfully,
  booksOf,
  INBOUND,
  isAcknowledged,
  orderAskedAbout,
  traffic,
} from "@/tests/support/traffic";
import { startRelay } from "./relay";

const serverUrl = process.env.TEST_DATABASE_URL;
if (!serverUrl)
  throw new Error("Set TEST_DATABASE_URL to a PostgreSQL server with pgvector, as .ci/run does.");

const PATIENCE = { timeout: 60_000 };
/** Longer than a step's three tries. */
const OUTAGE_MS = 5_000;

async function newDatabase(): Promise<string> {
  const { url, drop } = await createDatabase(serverUrl);
  onTestFinished(drop);
  return url;
}

/** An instance with a model of its own, which tells what this instance read. */
async function startInstance(databaseUrl: string, answer: ModelAnswerer, dataDir = emptyFolder()) {
  const model = await startModel(answer);
  const settings = { ...INBOUND, ...model.settingsFor(), KEEPSAKE_EMBEDDING_MODEL: "stand-in" };
  const app = new AppProcess(
    { ...settings, DATABASE_URL: databaseUrl, KEEPSAKE_SECRET: "s".repeat(32) },
    dataDir,
  );
  onTestFinished(async () => {
    await app.dispose();
    await model.stop();
  });
  await app.start();
  return { app, read: () => model.requests.flatMap((request) => orderAskedAbout(request) ?? []) };
}

/** A faithful model that holds its answers until it is released. */
function heldModel() {
  const gate = new EventTarget();
  const released = once(gate, "open");
  const answer: ModelAnswerer = (request) => released.then(() => answerFaithfully(request));
  return { answer, release: () => gate.dispatchEvent(new Event("open")) };
}

test("two instances that start together share the work, and do none of it twice", async () => {
  const [databaseUrl, dataDir, model] = [await newDatabase(), emptyFolder(), heldModel()];
  const instances = await Promise.all([1, 2].map(() => startInstance(databaseUrl, model.answer, dataDir)));
  const [{ app }] = instances;
  const { orders, deliveries, books } = await traffic(app, 12);

  for (const delivery of deliveries) {
    expect(await Promise.all(instances.map(({ app }) => isAcknowledged(delivery, app)))).toEqual([
      true,
      true,
    ]);
  }
  await expect.poll(() => instances.map(({ read }) => read().length > 0), PATIENCE).toEqual([true, true]);
  model.release();

  expect(await app.settle()).toMatchObject({ failed: 0, paused: 0 });
  expect(instances.flatMap(({ read }) => read()).sort()).toEqual(orders.map(({ id }) => id));
  for (const instance of instances) expect(await booksOf(instance.app)).toEqual(books);
});

test("work that loses its database finishes by itself once the database is back", async () => {
  const [relay, model] = [await startRelay(await newDatabase()), heldModel()];
  onTestFinished(relay.stop);
  const { app, read } = await startInstance(relay.url, model.answer);
  const { deliveries, books } = await traffic(app, 8);
  const [before, during] = [deliveries.slice(0, 5), deliveries.slice(5)];
  for (const delivery of before) expect(await isAcknowledged(delivery, app)).toBe(true);
  await expect.poll(() => read().length, PATIENCE).toBeGreaterThan(0);

  relay.cut();
  model.release();
  expect((await app.call("GET /health")).status).toBe(503);
  for (const delivery of during) expect((await delivery(app)).status).toBeGreaterThanOrEqual(500);
  await setTimeout(OUTAGE_MS);
  relay.mend();
  expect((await app.call("GET /health")).status).toBe(200);

  // One connection can also go by itself, between a step and the record of it.
  relay.dropAt('INSERT INTO "public"."StepResult"');
  for (const delivery of during) expect(await isAcknowledged(delivery, app)).toBe(true);
  expect(await app.settle()).toMatchObject({ failed: 0, paused: 0 });
  expect(relay.hasDropped()).toBe(true);
  expect(await booksOf(app)).toEqual(books);
  expect(app.output).not.toMatch(/fernhill|desk lamp|blue bottle/i);

  relay.cut();
  expect(await app.stop("SIGTERM")).toBe(0);
});
