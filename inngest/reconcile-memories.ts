import { reconcileStaleDays } from "@/lib/features/memories";
import { daysStale } from "@/lib/platform/jobs/stale-days";
import { defineFunction } from "./runtime/define";

export const reconcileMemories = defineFunction({
  id: "reconcile-memories",
  event: daysStale,
  activity: "Forming memories",
  concurrency: 2,
  async run({ data, step }) {
    await step.run("reconcile", () => reconcileStaleDays(data.userId));
  },
});
