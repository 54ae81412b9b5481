import { observeOutcomes, outcomesChanged, settleLines } from "@/lib/features/checkout";
import { defineFunction } from "./runtime/define";

export const learnFromOutcomes = defineFunction({
  id: "learn-from-outcomes",
  event: outcomesChanged,
  activity: "Learning from what you skipped and bought",
  async run({ data, step }) {
    // The receipt may have come before the outcome was recorded.
    await step.run("settle", () => settleLines(data.userId));
    await step.run("observe", () => observeOutcomes(data.userId));
  },
});
