import { observeSorting } from "@/lib/features/checkout";
import { memoriesSorted } from "@/lib/features/memories";
import { defineFunction } from "./runtime/define";

export const learnFromSorting = defineFunction({
  id: "learn-from-sorting",
  event: memoriesSorted,
  activity: "Learning from how you sort",
  async run({ data, step }) {
    await step.run("observe", () => observeSorting(data.userId));
  },
});
