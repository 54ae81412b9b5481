import { observeOutcomes, settleLines } from "@/lib/features/checkout";
import { purchasesArrived } from "@/lib/features/memories";
import { defineFunction } from "./runtime/define";

export const settleDecisions = defineFunction({
  id: "settle-decisions",
  event: purchasesArrived,
  activity: "Checking skipped items against new receipts and charges",
  async run({ data, step }) {
    const changed = await step.run("settle", () => settleLines(data.userId));
    if (changed > 0) await step.run("observe", () => observeOutcomes(data.userId));
  },
});
