import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { paragraphs, SENDERS, toMbox } from "../tests/fixtures/cards/mail";
import type { AppProcess } from "../tests/support/app-process";
import { booksOf, type Delivery, INBOUND, isAcknowledged, traffic } from "../tests/support/traffic";
import { expect, test } from "./support";

const SEED = 9;
const KILLS = 3;
const SENDERS_AT_ONCE = 3;
const CARDS = { Marriott: "731940586", Hilton: "604118273", Wyndham: "208411937K" };

/** A kill comes after so many acknowledgements, so many of a scan's calls, and then a pause. */
interface Moment {
  acks: number;
  calls: number;
  ms: number;
}

/** Sends from the front of the list, and puts back what is not acknowledged, as a provider or a person would. */
async function keepSending(app: AppProcess, waiting: Delivery[]): Promise<void> {
  for (let delivery = waiting.shift(); delivery; delivery = waiting.shift()) {
    if (!(await isAcknowledged(delivery, app))) return void waiting.unshift(delivery);
  }
}

/** Long enough to take many writes. */
const noteOf = (version: number) => `# Goals ${version}\n\n<!-- ${`${version} `.repeat(20_000)}-->\n`;
const versionOf = (note: string) => Number(/\d+/.exec(note)?.[0]);

/** Saves ever later versions, and gives the last that was acknowledged. */
async function keepSaving(app: AppProcess, saved: number): Promise<number> {
  const save: Delivery = () => app.call("PUT /api/notes/Goals.md", noteOf(saved + 1));
  return (await isAcknowledged(save, app)) ? keepSaving(app, saved + 1) : saved;
}

/** Kills the app while it scans and takes deliveries. A scan that is still running goes on, in place of a new one. */
async function killAt(app: AppProcess, waiting: Delivery[], { acks, calls, ms }: Moment) {
  const left = Math.max(0, waiting.length - SENDERS_AT_ONCE - acks);
  const { id } = await app.json("POST /api/scans");
  let scan = await app.json(`GET /api/scans/${id}`);
  const enough = scan.calls.length + calls;
  while (scan.status === "running" && scan.calls.length < enough)
    scan = await app.json(`GET /api/scans/${id}`);
  const sending = Array.from({ length: SENDERS_AT_ONCE }, () => keepSending(app, waiting));
  await expect.poll(() => waiting.length, { intervals: [5] }).toBeLessThanOrEqual(left);
  await setTimeout(ms);
  const killedAt = new Date().toISOString();
  await app.stop("SIGKILL");
  await Promise.all(sending);
  return { scanId: id, killedAt };
}

test.use({ settings: INBOUND });

test("SIGKILL at random moments loses nothing acknowledged, and doubles nothing", async ({ app }) => {
  const { deliveries, books } = await traffic(app, 28);
  const welcomes = Object.entries(CARDS).map(([brand, number]) => ({
    from: SENDERS[brand],
    subject: "Welcome",
    body: paragraphs(`Your member number: ${number}`),
  }));
  await app.json("POST /api/import?name=hotels.mbox", toMbox(welcomes));
  await app.json("PUT /api/notes/Goals.md", noteOf(0));
  const noteFile = () => readFileSync(join(app.dataDir, "notes", "Goals.md"), "utf8");

  const upTo = (max: number) => fc.integer({ min: 1, max });
  const moment = fc.record({ acks: upTo(5), calls: upTo(4), ms: upTo(40) });
  const kills = [];
  for (const when of fc.sample(moment, { seed: SEED, numRuns: KILLS, unbiased: true })) {
    const saving = keepSaving(app, versionOf(noteFile()));
    kills.push(await killAt(app, deliveries, when));
    expect(noteFile() === noteOf(versionOf(noteFile())), "the note's file is whole").toBe(true);
    const saved = await saving;

    await app.start();
    const note = await (await app.call("GET /api/notes/Goals.md")).text();
    expect([saved, saved + 1].map(noteOf).includes(note), "the note is the last one saved").toBe(true);
    expect(noteFile() === note, "its file has caught up").toBe(true);
  }
  await keepSending(app, deliveries);

  expect(await app.settle()).toMatchObject({ failed: 0, paused: 0 });
  expect(await booksOf(app)).toEqual(books);
  const { items: cards } = await app.json("GET /api/memberships");
  expect(cards.map((card) => card.membershipNumber).sort()).toEqual(Object.values(CARDS).sort());
  const scans = await Promise.all(kills.map(({ scanId }) => app.json(`GET /api/scans/${scanId}`)));
  expect(
    scans.some(({ finishedAt }, index) => finishedAt > kills[index].killedAt),
    "a kill hit a scan",
  ).toBe(true);
  for (const { status, brandHistory } of scans) {
    const queries = Object.keys(brandHistory).flatMap((brand) =>
      brandHistory[brand].attempts.map(({ query }) => query),
    );
    expect([status, queries]).toEqual(["done", [...new Set(queries)]]);
  }
});
