import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { prioritiseRequest, yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";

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
