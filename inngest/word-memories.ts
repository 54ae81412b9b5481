import { wordingWanted } from "@/lib/memories/events";
import { formNextBatch } from "@/lib/memories/form/with-model";
import { defineFunction } from "./runtime/define";

/** A run is kept short, so that other users get a turn. */
const BATCHES_PER_RUN = 20;

export const wordMemories = defineFunction({
  id: "word-memories",
  event: wordingWanted,
  activity: "Writing memories",
  async run({ data, step }) {
    for (let batch = 0; batch < BATCHES_PER_RUN; batch++) {
      if (!(await step.run(`batch-${batch}`, () => formNextBatch(data.userId)))) return;
    }
    await step.sendEvent("go-on", wordingWanted, data);
  },
});
