import { ledgerStale } from "@/lib/events/ledger";
import { reconcileStaleDays } from "@/lib/memories/store/run";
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
