import { embedNextChunks } from "@/lib/recall/embed-chunks";
import { chunksChanged } from "@/lib/recall/events";
import { defineFunction } from "./runtime/define";

/** A run gives way after this many batches, so that one large import does not hold up other users. */
const BATCHES_PER_RUN = 20;

export const embedChunks = defineFunction({
  id: "embed-chunks",
  event: chunksChanged,
  activity: "Indexing notes and purchases",
  concurrency: 3,
  async run({ data, step }) {
    for (let batch = 0; batch < BATCHES_PER_RUN; batch++) {
      const hasMore = await step.run(`embed-${batch}`, () => embedNextChunks(data.userId));
      if (!hasMore) return;
    }
    await step.sendEvent("go-on", chunksChanged, data);
  },
});
