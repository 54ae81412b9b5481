import { observeOutcomes, settleByReceipts } from "@/lib/features/checkout";
import { purchasesArrived } from "@/lib/features/memories";
import { defineFunction } from "./runtime/define";

export const settleDecisions = defineFunction({
  id: "settle-decisions",
  event: purchasesArrived,
  activity: "Checking skipped items against new receipts",
  async run({ data, step }) {
    const turned = await step.run("settle", () => settleByReceipts(data.userId));
    if (turned > 0) await step.run("observe", () => observeOutcomes(data.userId));
  },
});
