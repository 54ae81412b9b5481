import { InngestTestEngine } from "@inngest/test";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { functions } from "@/inngest/functions";
import { prune } from "@/inngest/prune";
import { readReceipt } from "@/inngest/read-receipt";
import { isSchedule } from "@/inngest/runtime/define";
import { execute, toDelivery } from "@/inngest/runtime/execute";
import { createInngest, toInngestFunction } from "@/inngest/runtime/hosted";
import { db } from "@/lib/platform/db";
import { closeOutbox } from "@/lib/platform/jobs/outbox";
import { searchReadFinish } from "@/tests/fixtures/cards/agent";
import { hotelLetter, receipt } from "@/tests/fixtures/mail/letters";
import { LAMP_ANSWER } from "@/tests/fixtures/purchases/answer";
import { API_KEY, type ModelAnswerer } from "@/tests/stand-ins/model";
import { createUser, json, setSettings, settle, type TestUser, withModel } from "@/tests/support";
import { hurryRetries } from "@/tests/support/hurry";
import { mainJob } from "@/tests/support/main-job";
import { addReceipt, importRows } from "../memories/support";

const HOTEL_MAIL = hotelLetter({ body: "Your Hilton Honors number: 482913657" });
/** Too short a deadline for a second try. */
const QUESTION = { ...mainJob().question, deadline_ms: 999 };
const never = () => new Promise<never>(() => {});
const itemsOf = async (user: TestUser, list: string) => (await json(user, `GET /api/${list}`)).items;

beforeAll(hurryRetries);

const answerWell: ModelAnswerer = (request) => {
  const { tools, fields, prompt } = request;
  if (tools.length > 0) return searchReadFinish(request);
  if (fields.includes("charge")) return { json: { charge: 1 } };
  if (fields.includes("emailContext"))
    return { json: { ...LAMP_ANSWER, date: "2026-01-05", total: "12.50", items: [] } };
  const word = ({ number, merchant }) => ({
    number,
    description: `Things from ${merchant}`,
    category: "home",
  });
  return { json: { memories: JSON.parse(prompt).map(word) } };
};

const MODEL_FAULTS = [
  [() => ({ status: 503 }), /error 503/],
  [() => ({ status: 429 }), /limiting requests/],
  [() => ({ status: 200 }), /could not be read|answered with/],
  [never, /in time/],
] as const;
const WORK_OF_A_MODEL = [
  "document/received",
  "memories/doubts-raised",
  "memories/wording-wanted",
  "recall/chunks-changed",
];

test("every caller of a model that is down, limited, senseless or silent says so, and loses nothing", async () => {
  const user = await createUser();
  await json(user, "POST /api/import?name=hotel.eml", HOTEL_MAIL);
  await settle(user);
  let answer: ModelAnswerer = MODEL_FAULTS[0][0];
  const model = await withModel((request) => answer(request), "compatible", {
    KEEPSAKE_EMBEDDING_MODEL: "stand-in",
  });
  model.embeddings.fault = MODEL_FAULTS[0][0];
  await json(user, "POST /api/import?name=a.eml", receipt(1001, { date: new Date("2026-01-05T12:00:00Z") }));
  await addReceipt(user, ["2026-03-14", "Fernwood", 2500, "Doormat"]);
  await importRows(user, ["2026-03-15,PAYPAL INST XFER,-25.00"]);
  await settle(user);

  async function tryEverything(fault?: (typeof MODEL_FAULTS)[number][0]) {
    [answer, model.embeddings.fault] = [fault ?? answerWell, fault];
    setSettings({ KEEPSAKE_MODEL_TIMEOUT_SECONDS: fault === never ? "1" : "" });
    await json(user, "POST /api/tasks/retry", {});
    const { id } = await json(user, "POST /api/scans", { brands: ["Hilton"] });
    const verdict = fault && (await json(user, "POST /api/analyze", QUESTION));
    await settle(user);
    return { verdict, scan: await json(user, `GET /api/scans/${id}`), stuck: await itemsOf(user, "tasks") };
  }

  for (const [fault, cause] of MODEL_FAULTS) {
    const { verdict, scan, stuck } = await tryEverything(fault);
    expect(stuck.map(({ event }) => event)).toEqual(WORK_OF_A_MODEL);
    for (const said of [scan.error, ...stuck.map(({ reason }) => reason)]) expect(said).toMatch(cause);
    expect(verdict).toMatchObject({ confidence: 0.3, reasoning: expect.stringContaining("unavailable") });
    expect(JSON.stringify([verdict, scan, stuck])).not.toContain(API_KEY);
    expect(await itemsOf(user, "memories")).toMatchObject([{ amount: "25.00", purchaseId: null }]);
  }

  expect(await tryEverything()).toMatchObject({ scan: { status: "done" }, stuck: [] });
  const paid = { description: "Things from Fernwood", purchaseId: expect.any(String) };
  expect(await itemsOf(user, "memories")).toMatchObject([{ amount: "25.00", ...paid }, { amount: "12.50" }]);
  expect(await itemsOf(user, "memberships")).toMatchObject([{ membershipNumber: "482913657" }]);
});

describe("under Inngest", () => {
  const client = createInngest({
    eventKey: "key",
    signingKey: "abcd",
    baseUrl: "http://127.0.0.1:1",
    serveOrigin: "http://localhost",
  });
  const eventOf = (task) => ({ name: task.event, data: toDelivery(task) });
  const engineOf = (definition, task?) =>
    new InngestTestEngine({
      function: toInngestFunction(client, definition),
      events: task && [eventOf(task)],
    });

  // Tasks then wait for the test to run them.
  beforeAll(closeOutbox);

  test("steps that run again, because their results never arrived, double nothing", async () => {
    const user = await createUser();
    const { receipt: mail, statement } = mainJob();
    for (const file of [mail, statement, HOTEL_MAIL]) await json(user, "POST /api/import", file);
    const scan = await json(user, "POST /api/scans", { brands: ["Hilton"] });

    const next = () => db().task.findFirst({ where: { userId: user.id, status: "pending" } });
    for (let task = await next(); task; task = await next()) {
      const definition = functions.find((one) => !isSchedule(one) && one.event.name === task.event);
      const twice = ({ step, data }) => {
        const run = (id, work) => step.run(id, () => Promise.resolve(work()).then(work));
        return definition.run({ data, step: { ...step, run } });
      };
      expect((await engineOf({ ...definition, run: twice }, task).execute()).error).toBeUndefined();
    }

    expect(await itemsOf(user, "memories")).toMatchObject([
      { amount: "231.11", purchaseId: expect.any(String) },
    ]);
    expect(await itemsOf(user, "memberships")).toMatchObject([{ membershipNumber: "482913657" }]);
    const { status, calls } = await json(user, `GET /api/scans/${scan.id}`);
    const inputs = calls.map(({ input }) => input);
    expect([status, inputs]).toEqual(["done", [...new Set(inputs)]]);
  });

  test("a run that lost its database or its app starts over, and one at fault or always cut off fails", async () => {
    const user = await createUser();
    await json(user, "POST /api/import", receipt(1002));
    const current = () => db().task.findFirstOrThrow({ where: { userId: user.id } });
    const giveUp = async (error) => {
      const event = { data: { event: eventOf(await current()) } };
      await toInngestFunction(client, readReceipt).opts.onFailure({ event, error });
      return current();
    };
    const first = await current();
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    await db().$executeRaw`ALTER TABLE "Task" ADD CONSTRAINT broken CHECK (false) NOT VALID`;
    const { error } = await engineOf(readReceipt, first).execute();
    await db().$executeRaw`ALTER TABLE "Task" DROP CONSTRAINT broken`;

    expect(await giveUp(error)).toMatchObject({ status: "pending" });
    expect(await giveUp(new Error("connect: connection refused"))).toMatchObject({ status: "pending" });
    await engineOf(readReceipt, first).execute();
    expect(await itemsOf(user, "purchases"), "the old delivery does nothing").toEqual([]);
    expect(await giveUp(new Error("retry"))).toMatchObject({ status: "failed" });

    await json(user, "POST /api/tasks/retry", {});
    const cutOff = () => giveUp(new Error("504 Gateway Timeout"));
    for (let times = 0; times < 5; times++) expect(await cutOff()).toMatchObject({ status: "pending" });
    expect(await cutOff()).toMatchObject({ status: "failed", reason: expect.stringContaining("cut off") });

    await json(user, "POST /api/tasks/retry", {});
    await engineOf(readReceipt, await current()).execute();
    expect(await itemsOf(user, "purchases")).toMatchObject([{ amount: "12.50" }]);
  });

  test("pruning removes what is old, and nothing else", async () => {
    const { id: userId } = await createUser();
    const soon = new Date(Date.now() + 86_400_000);
    for (const [name, at] of [
      ["old", new Date(0)],
      ["new", soon],
    ] as const) {
      await db().stepResult.create({ data: { runId: userId, stepId: name, value: "", createdAt: at } });
      await db().session.create({ data: { id: name, userId, expiresAt: at } });
      await db().mboxBatch.create({ data: { userId, digest: name, kept: 0, createdAt: at } });
      await db().modelUsage.create({
        data: { userId, purpose: name, day: at, calls: 1, inputTokens: 1, outputTokens: 1 },
      });
    }
    await execute(prune, null, async (_, work) => work());

    const where = { userId };
    expect([
      await db().stepResult.findMany({ where: { runId: userId } }),
      await db().session.findMany({ where }),
      await db().mboxBatch.findMany({ where }),
      await db().modelUsage.findMany({ where }),
    ]).toMatchObject([[{ stepId: "new" }], [{ id: "new" }], [{ digest: "new" }], [{ purpose: "new" }]]);
  });
});
