import { randomUUID } from "node:crypto";
import { json as readJson } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { defineFunction } from "@/inngest/runtime/define";
import { startEmbeddedRunner } from "@/inngest/runtime/embedded";
import { connectToInngest } from "@/inngest/runtime/hosted";
import { memoisedSteps } from "@/inngest/runtime/memoised-steps";
import type { Runner } from "@/inngest/runtime/runner";
import { listStuckWork } from "@/inngest/stuck-work";
import { AppError } from "@/lib/base/errors";
import { db, transaction } from "@/lib/platform/db";
import { defineEvent, sendEvent, sendEvents } from "@/lib/platform/jobs";
import { closeOutbox, openOutbox } from "@/lib/platform/jobs/outbox";
import { WorkPaused } from "@/lib/platform/jobs/paused";
import { sweepTasks } from "@/lib/platform/jobs/sweep";
import { countTasks, retryStuckTasks, UNEXPECTED_FAILURE } from "@/lib/platform/jobs/tasks";
import { log } from "@/lib/platform/log";
import { listen } from "@/server/listen";
import { createUser } from "@/tests/support";

const asked = defineEvent("test/asked", { thing: z.string() });
const work = vi.fn();
const onFailure = vi.fn();
const answer = defineFunction({
  id: "answer",
  event: asked,
  activity: "Answering",
  run: ({ data, step }) => step.run("work", () => work(data)),
  onFailure,
});

let runner: Runner;
beforeAll(async () => {
  runner = await startEmbeddedRunner([answer]);
  openOutbox(runner.dispatch);
});
afterAll(() => runner.stop());

async function scene() {
  work.mockReset();
  onFailure.mockReset();
  const { id: userId } = await createUser();
  const reaches = (counts) =>
    expect
      .poll(() => countTasks(userId), { timeout: 30_000 })
      .toEqual({ pending: 0, failed: 0, paused: 0, ...counts });
  return { userId, data: { userId, thing: "a" }, reaches };
}

describe("events", () => {
  test("run once their transaction commits, and never if it rolls back", async () => {
    const { data, reaches } = await scene();
    const abandoned = transaction(data.userId, async (tx) => {
      await sendEvent(asked, { ...data, thing: "abandoned" }, tx);
      throw new Error("roll back");
    });
    await expect(abandoned).rejects.toThrow("roll back");
    await transaction(data.userId, async (tx) => {
      await sendEvent(asked, data, tx);
      await sendEvent(asked, data, tx);
    });
    await reaches({});
    expect(work.mock.calls).toEqual([[data]]);
  });

  test("sent during their own run make it run once more", async () => {
    const { data, reaches } = await scene();
    work.mockImplementationOnce(async () => {
      await sendEvent(asked, data);
      await sendEvent(asked, data);
    });
    await sendEvent(asked, data);
    await reaches({});
    expect(work).toHaveBeenCalledTimes(2);
  });

  test("carry nothing but their declared fields", async () => {
    const { data } = await scene();
    await expect(sendEvent(asked, { ...data, body: "mail" })).rejects.toThrow(/Unrecognized key/);
  });
});

describe("a step that throws", () => {
  test("is tried three times, fails without quoting the error, and can be tried again", async () => {
    const { userId, data, reaches } = await scene();
    work.mockRejectedValue(new Error("quotes someone's mail"));
    await sendEvent(asked, data);
    await reaches({ failed: 1 });
    expect(work).toHaveBeenCalledTimes(3);
    await expect.poll(() => onFailure.mock.calls).toEqual([[{ data, reason: UNEXPECTED_FAILURE }]]);

    work.mockReset();
    expect(await retryStuckTasks(userId)).toBe(1);
    await reaches({});
    expect(work).toHaveBeenCalledTimes(1);
  });

  test("is not retried when the input is at fault", async () => {
    const { userId, data, reaches } = await scene();
    work.mockRejectedValue(new AppError("unreadable", "The PDF is encrypted."));
    await sendEvent(asked, data);
    await reaches({ failed: 1 });
    expect(work).toHaveBeenCalledTimes(1);
    expect(await listStuckWork(userId)).toMatchObject([{ reason: "The PDF is encrypted.", count: 1 }]);
  });

  test("comes back by itself after an outage, and after no other failure", async () => {
    const { userId, data, reaches } = await scene();
    work.mockImplementation(({ thing }) => {
      throw new AppError("unavailable", "No use.", { retryAfterSeconds: thing === "down" ? 600 : undefined });
    });
    await sendEvents(asked, [data, { userId, thing: "down" }]);
    await reaches({ failed: 2 });
    expect(await sweepTasks()).toBe(0);

    work.mockReset();
    await db().task.updateMany({
      where: { userId, resumeAt: { not: null } },
      data: { resumeAt: new Date(0) },
    });
    await sweepTasks();
    await reaches({ failed: 1 });
    expect(work.mock.calls).toEqual([[{ userId, thing: "down" }]]);
  });

  test("can pause the task until the sweep finds its time has come", async () => {
    const { userId, data, reaches } = await scene();
    work.mockRejectedValueOnce(new WorkPaused("Out of tokens.", new Date(Date.now() + 3_600_000)));
    await sendEvent(asked, data);
    await reaches({ paused: 1 });
    expect(await sweepTasks()).toBe(0);

    await db().task.updateMany({ where: { userId }, data: { resumeAt: new Date(0) } });
    await sweepTasks();
    await reaches({});
    expect(onFailure).not.toHaveBeenCalled();
  });
});

describe("recovery", () => {
  test("a run whose own records cannot be written is delivered again, not failed", async () => {
    const { data, reaches } = await scene();
    const refusals = vi.spyOn(log, "warn");
    await db().$executeRaw`ALTER TABLE "StepResult" ADD CONSTRAINT broken CHECK (false) NOT VALID`;
    await sendEvent(asked, data);
    await expect.poll(() => refusals.mock.calls.length, { timeout: 30_000 }).toBeGreaterThanOrEqual(3);
    await db().$executeRaw`ALTER TABLE "StepResult" DROP CONSTRAINT broken`;
    await reaches({});
    expect(work.mock.calls.length, "its result was lost, so the step runs again").toBeGreaterThan(1);
    expect(onFailure).not.toHaveBeenCalled();
  });

  test("the sweep dispatches what a failed enqueue left behind", async () => {
    const { data, reaches } = await scene();
    const broken = vi.fn().mockRejectedValue(new Error("the queue is down"));
    openOutbox(broken);
    await sendEvent(asked, data);
    await expect.poll(() => broken.mock.calls.length).toBeGreaterThan(0);
    await reaches({ pending: 1 });

    broken.mockImplementation(runner.dispatch);
    await sweepTasks();
    await reaches({});
    expect(work).toHaveBeenCalledTimes(1);
  });

  test("the sweep sends again what the queue lost, and the old delivery then does nothing", async () => {
    const { userId, data, reaches } = await scene();
    const lost = [];
    openOutbox(async (tasks) => void lost.push(...tasks));
    await sendEvent(asked, data);
    await expect.poll(() => lost.length).toBe(1);
    await closeOutbox();

    await db().task.updateMany({ where: { userId }, data: { touchedAt: new Date(0) } });
    await sweepTasks();
    await runner.dispatch(lost);
    openOutbox(runner.dispatch);
    await reaches({});
    expect(work).toHaveBeenCalledTimes(1);
  });
});

test("a redelivered run skips its finished steps and gets their results as JSON", async () => {
  const runId = randomUUID();
  const step = vi.fn(() => new Date(0));
  await (await memoisedSteps(runId))("stamp", step);
  expect(await (await memoisedSteps(runId))("stamp", step)).toBe("1970-01-01T00:00:00.000Z");
  expect(step).toHaveBeenCalledTimes(1);
});

test("on Inngest, the functions are registered before the first event, whose id is its fencing token", async () => {
  const { data } = await scene();
  const received = [];
  const { server, port, drain } = await listen("127.0.0.1", 0);
  server.on("request", async (request, response) => {
    received.push({ path: request.url, body: await readJson(request) });
    response.end(JSON.stringify({ status: 200, ok: true, ids: ["1"] }));
  });
  const settings = {
    eventKey: "key",
    signingKey: "abcd",
    baseUrl: `http://127.0.0.1:${port}`,
    serveOrigin: "http://app:3000",
  };
  const dispatch = connectToInngest(settings, [answer]);
  await dispatch([{ id: "task", fencingToken: "token", event: asked.name, data, touchedAt: new Date() }]);
  await drain();

  expect(received[0]).toMatchObject({ path: "/fn/register", body: { url: "http://app:3000/api/inngest" } });
  expect(received[0].body.functions[0]).toMatchObject({
    id: "keepsake-answer",
    triggers: [{ event: asked.name }],
  });
  expect(received.find(({ path }) => path === "/e/key").body).toMatchObject([
    { id: "token", name: asked.name, data: { input: data } },
  ]);
});
