import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Queues } from "@/lib/base/queues";

test("work waits for its own key alone, and goes on after a failure", async () => {
  const [queues, ended] = [new Queues(), []];
  const failed = queues.run("a", async () => {
    await setImmediate();
    ended.push("first");
    throw new Error("refused");
  });
  const rest = [
    queues.run("a", async () => ended.push("second")),
    queues.run("b", async () => ended.push("other")),
  ];
  await expect(failed).rejects.toThrow("refused");
  await Promise.all(rest);
  expect(ended).toEqual(["other", "first", "second"]);
});
