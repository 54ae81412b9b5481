import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InngestTestEngine } from "@inngest/test";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { functions } from "@/inngest/functions";
import { isSchedule } from "@/inngest/runtime/define";
import { toDelivery } from "@/inngest/runtime/execute";
import { createInngest, toInngestFunction } from "@/inngest/runtime/hosted";
import { lookIntoFolder, stopLooking } from "@/lib/features/imports/folder/watch";
import { db } from "@/lib/platform/db";
import { closeOutbox } from "@/lib/platform/jobs/outbox";
import { hotelLetter, receipt } from "@/tests/fixtures/mail/letters";
import { startEcb } from "@/tests/stand-ins/ecb";
import { startGmail } from "@/tests/stand-ins/gmail";
import { startGoogle } from "@/tests/stand-ins/google";
import { charge, startSimpleFin } from "@/tests/stand-ins/simplefin";
import { call, createUser, json, owner, withModel, withSession, withSettings } from "@/tests/support";
import { consentToGmail } from "@/tests/support/gmail-consent";
import { mainJob } from "@/tests/support/main-job";
import { emptyFolder } from "@/tests/support/template";
import { addReceipt } from "../memories/support";

// Inngest runs a function's body again after every step, which the embedded runner never does.

const client = createInngest({
  eventKey: "key",
  signingKey: "abcd",
  baseUrl: "http://127.0.0.1:1",
  serveOrigin: "http://localhost",
});
const replayed = new Set<string>();
/** All that Inngest's server would have seen. */
const seen: unknown[] = [];

async function replay(definition, event?) {
  const engine = new InngestTestEngine({
    function: toInngestFunction(client, definition),
    events: event && [event],
  });
  const { error, state } = await engine.execute();
  expect(error, definition.id).toBeUndefined();
  seen.push(event, await Promise.all(Object.values(state)));
  replayed.add(definition.id);
}

async function replayWaitingTasks() {
  const next = () => db().task.findFirst();
  for (let task = await next(); task; task = await next()) {
    const definition = functions.find(
      (candidate) => !isSchedule(candidate) && candidate.event.name === task.event,
    );
    await replay(definition, { name: task.event, data: toDelivery(task) });
  }
}

// Tasks then wait for the test to replay them.
beforeAll(closeOutbox);

async function mainJobShowsOnlyIds() {
  const user = await createUser();
  const { receipt: mail, statement, budget, question } = mainJob();
  await json(user, "POST /api/import?name=receipt.eml", mail);
  await json(user, "POST /api/import?name=card.csv", statement);
  await json(
    user,
    "POST /api/import?name=hotel.eml",
    hotelLetter({ body: "Welcome to Hilton Honors.\nYour Hilton Honors number: 482913657" }),
  );
  await call(user, "PUT /api/notes/Budget.md", budget);
  await json(user, "POST /api/scans");
  await replayWaitingTasks();

  const { items: memories } = await json(user, "GET /api/memories");
  expect(memories).toMatchObject([
    { amount: "231.11", purchaseId: expect.any(String), transactionId: expect.any(String) },
  ]);
  expect((await json(user, "GET /api/memberships")).items).toMatchObject([{ membershipNumber: "482913657" }]);

  await json(user, `PATCH /api/memories/${memories[0].id}`, { pile: "want" });
  const { id } = await json(user, "POST /api/analyze", question);
  await json(user, `POST /api/decisions/${id}`, { outcome: "skipped" });
  await replayWaitingTasks();
  expect(JSON.stringify(seen)).not.toMatch(/harbor|headphones|482913657|231\.11/i);
}

async function fetchesEachMailOnce() {
  const google = await startGoogle();
  const gmail = await startGmail(google);
  onTestFinished(() => Promise.all([gmail.stop(), google.stop()]).then(() => {}));
  withSettings(gmail.env);
  gmail.add(receipt(7001));

  const user = await withSession((await createUser()).id);
  const comeBack = await consentToGmail(user, "then=scan");
  await comeBack();
  await replayWaitingTasks();

  const [mailbox] = (await json(user, "GET /api/mailboxes")).items;
  await json(user, `POST /api/mailboxes/${mailbox.id}/backfill`, { months: 12 });
  await replayWaitingTasks();
  await json(user, `DELETE /api/mailboxes/${mailbox.id}`);
  await replayWaitingTasks();
  expect((await json(user, "GET /api/purchases")).items).toMatchObject([{ amount: "12.50" }]);
  expect(gmail.fetched).toHaveLength(1);

  await json(user, `DELETE /api/purchases/${(await json(user, "GET /api/purchases")).items[0].id}`);
  await replayWaitingTasks();
  expect(await db().cachedMail.count({ where: { userId: user.id } })).toBe(0);
}

async function paysForNoCallTwice() {
  const verdict = {
    reasoning: "Budget.md has no limit.",
    impulse_score: 0.1,
    intervention_action: "NONE",
    confidence: 0.9,
  };
  const model = await withModel(({ fields }) => {
    if (fields.includes("charge")) return { json: { charge: null } };
    if (fields.includes("rules")) return { json: { rules: [] } };
    if (fields.includes("reasoning"))
      return { json: { ...verdict, memory_update: "Looks at headphones late at night." } };
    return {
      json: { memories: [{ number: 1, description: "A payment through PayPal", category: "shopping" }] },
    };
  });
  const user = await createUser();
  await addReceipt(user, ["2026-03-14", "Fernwood", 2500]);
  await json(
    user,
    "POST /api/import?name=card.csv",
    "Date,Description,Amount\n2026-03-15,PAYPAL INST XFER,-25.00",
  );
  await json(user, "PUT /api/notes/Goals.md", "Be kinder to myself");
  await json(user, "POST /api/analyze", mainJob().question);
  await replayWaitingTasks();
  expect(model.requests.map(({ fields }) => fields[0]).sort()).toEqual([
    "charge",
    "memories",
    "reasoning",
    "rules",
  ]);
}

async function sampleComesAndGoes() {
  const user = await createUser();
  await json(user, "POST /api/sample");
  await replayWaitingTasks();
  expect((await json(user, "GET /api/memories")).items).not.toEqual([]);
  await json(user, "DELETE /api/sample");
  await replayWaitingTasks();
  expect((await json(user, "GET /api/memories")).items).toEqual([]);
}

async function syncsABankOnce() {
  const bridge = await startSimpleFin([
    { id: "visa", name: "Visa", rows: [charge("t1", 2, "-7.25", "QUILLON BOOKS")] },
  ]);
  onTestFinished(() => bridge.stop());
  const user = await createUser();
  await json(user, "POST /api/bank/connections", { provider: "simplefin", token: bridge.newToken() });
  await replayWaitingTasks();
  expect((await json(user, "GET /api/memories")).items).toMatchObject([{ amount: "7.25" }]);
  expect(bridge.breaches).toEqual([]);
}

async function importsAWatchedFileOnce() {
  const [user, folder] = [await owner(), emptyFolder()];
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await json(user, "PUT /api/import/folder", { path: folder });
  await stopLooking();
  writeFileSync(join(folder, "quillon.csv"), "Date,Description,Amount\n2026-03-14,QUILLON BOOKS,-4.50");
  // A file is taken once two looks find it the same.
  await lookIntoFolder();
  await lookIntoFolder();
  await replayWaitingTasks();
  expect((await json(user, "GET /api/memories")).items).toMatchObject([{ amount: "4.50" }]);
}

async function fetchesRatesOnce() {
  const bank = await startEcb("Date,USD,\n2026-03-09,1.5,\n");
  const user = await createUser();
  await json(user, "PATCH /api/account", { convertsCurrencies: true });
  await replayWaitingTasks();
  await json(user, "PATCH /api/account", { convertsCurrencies: false });
  expect(bank.requests).toBe(1);
}

test("every function does the same work under Inngest's replay", async () => {
  await mainJobShowsOnlyIds();
  await fetchesEachMailOnce();
  await sampleComesAndGoes();
  await syncsABankOnce();
  await importsAWatchedFileOnce();
  await fetchesRatesOnce();
  expect(JSON.stringify(seen)).not.toMatch(/quillon/i);
  await paysForNoCallTwice();
  expect(functions.filter((one) => !isSchedule(one) && !replayed.has(one.id)).map(({ id }) => id)).toEqual(
    [],
  );
});
