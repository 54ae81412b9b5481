import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { prioritiseRequest, runInTurns, yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";

test("a batch waits for the request under way, even one that fails", async () => {
  const order: string[] = [];
  async function request() {
    for (let query = 0; query < 5; query++) await setImmediate();
    order.push("request");
    throw new Error("refused");
  }
  prioritiseRequest(request());
  await yieldToRequests();
  order.push("batch");
  expect(order).toEqual(["request", "batch"]);
});

test("a request that never ends does not stop the batches", async () => {
  prioritiseRequest(new Promise(() => {}));
  await expect(yieldToRequests()).resolves.toBeUndefined();
});

test("a long calculation lets others run", async () => {
  let hasRun = false;
  void setImmediate().then(() => {
    hasRun = true;
  });
  function* untilOthersRun() {
    for (const end = Date.now() + 5000; !hasRun && Date.now() < end; ) yield;
    return hasRun;
  }
  expect(await runInTurns(untilOthersRun())).toBe(true);
});
