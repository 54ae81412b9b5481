import { observeVerdict, verdictObserved } from "@/lib/features/checkout";
import { defineFunction } from "./runtime/define";

export const noteVerdict = defineFunction({
  id: "note-verdict",
  event: verdictObserved,
  activity: "Adding an observation to your notes",
  async run({ data, step }) {
    await step.run("observe", () => observeVerdict(data));
  },
});
