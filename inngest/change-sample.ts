import { finishLoading, finishRemoval, storeSampleRecords } from "@/lib/features/sample";
import { sampleChanged } from "@/lib/platform/users/sample-events";
import { defineFunction } from "./runtime/define";

/** Each step acts only if the sample's status calls for it, since that may change between any two. */
export const changeSample = defineFunction({
  id: "change-sample",
  event: sampleChanged,
  activity: "Loading or removing the sample data",
  concurrency: 4,
  async run({ data: { userId }, step }) {
    await step.run("store-records", () => storeSampleRecords(userId));
    await step.run("finish-loading", () => finishLoading(userId));
    await step.run("finish-removal", () => finishRemoval(userId));
  },
});
