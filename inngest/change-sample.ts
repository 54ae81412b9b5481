import { sampleChanged } from "@/lib/sample/events";
import {
  decideSampleCheckouts,
  importSampleCard,
  receiveSampleHotelMail,
  receiveSampleReceipts,
  sortSamplePiles,
} from "@/lib/sample/load";
import { writeSampleNotes } from "@/lib/sample/notes";
import { removeSample } from "@/lib/sample/remove";
import { findSample, markSampleReady } from "@/lib/sample/state";
import { defineFunction } from "./runtime/define";

const LOADING_STEPS = {
  card: importSampleCard,
  piles: sortSamplePiles,
  notes: writeSampleNotes,
  receipts: receiveSampleReceipts,
  hotels: receiveSampleHotelMail,
  checkouts: decideSampleCheckouts,
  ready: markSampleReady,
};

export const changeSample = defineFunction({
  id: "change-sample",
  event: sampleChanged,
  activity: "Loading or removing the sample data",
  concurrency: 4,
  async run({ data: { userId }, step }) {
    const sample = await step.run("find", () => findSample(userId));
    if (sample?.status === "removing") await step.run("remove", () => removeSample(userId));
    if (sample?.status !== "loading") return;
    for (const [id, load] of Object.entries(LOADING_STEPS)) {
      await step.run(id, async () => {
        // A removal that was asked for meanwhile runs next, and need not wait for the rest.
        if ((await findSample(userId))?.status === "loading") await load({ userId, today: sample.today });
      });
    }
  },
});
