import { observeSorting } from "@/lib/features/checkout/learning/observe";
import { memoriesSorted } from "@/lib/features/memories/events";
import { defineFunction } from "./runtime/define";

export const learnFromSorting = defineFunction({
  id: "learn-from-sorting",
  event: memoriesSorted,
  activity: "Learning from how you sort",
  async run({ data, step }) {
    await step.run("observe", () => observeSorting(data.userId));
  },
});
