import { refreshAlerts } from "@/lib/features/alerts";
import { observeOutcomes, settleLines } from "@/lib/features/checkout";
import { purchasesArrived } from "@/lib/features/memories";
import { defineFunction } from "./runtime/define";

export const followMemories = defineFunction({
  id: "follow-memories",
  event: purchasesArrived,
  activity: "Checking new receipts and charges for alerts and skipped items",
  async run({ data, step }) {
    // One step, since Inngest charges for each and this follows every change.
    const changed = await step.run("settle", async () => {
      await refreshAlerts(data.userId);
      return settleLines(data.userId);
    });
    if (changed > 0) await step.run("observe", () => observeOutcomes(data.userId));
  },
});
