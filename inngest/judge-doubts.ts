import { doubtsRaised } from "@/lib/memories/events";
import { askAboutNextDoubt } from "@/lib/memories/review/ask-model";
import { defineFunction } from "./runtime/define";

/** A run is kept short, so that other users get a turn. */
const RECEIPTS_PER_RUN = 20;

export const judgeDoubts = defineFunction({
  id: "judge-doubts",
  event: doubtsRaised,
  activity: "Matching receipts to charges",
  async run({ data, step }) {
    for (let receipt = 0; receipt < RECEIPTS_PER_RUN; receipt++) {
      if (!(await step.run(`receipt-${receipt}`, () => askAboutNextDoubt(data.userId)))) return;
    }
    await step.sendEvent("go-on", doubtsRaised, data);
  },
});
