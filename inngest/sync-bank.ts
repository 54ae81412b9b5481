import { bankSyncRequested, syncConnection } from "@/lib/features/bank";
import { passOnEdits } from "@/lib/features/memories";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { defineFunction } from "./runtime/define";

export const syncBank = defineFunction({
  id: "sync-bank",
  event: bankSyncRequested,
  activity: "Syncing your bank",
  concurrency: 4,
  async run({ data, step }) {
    await step.run("sync", () => deferEvents(data.userId, () => syncConnection(data, passOnEdits)));
  },
});
