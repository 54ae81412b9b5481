import { reconcileStaleDays } from "@/lib/features/memories/store/run";
import { ledgerStale } from "@/lib/platform/jobs/ledger";
import { defineFunction } from "./runtime/define";

export const reconcileLedger = defineFunction({
  id: "reconcile-ledger",
  event: ledgerStale,
  activity: "Forming memories",
  concurrency: 2,
  async run({ data, step }) {
    await step.run("reconcile", () => reconcileStaleDays(data.userId));
  },
});
