import { wordingWanted } from "@/lib/features/memories/events";
import { formNextBatch } from "@/lib/features/memories/form/with-model";
import { defineFunction } from "./runtime/define";
import { workInTurns } from "./runtime/in-turns";

export const wordMemories = defineFunction({
  id: "word-memories",
  event: wordingWanted,
  activity: "Writing memories",
  concurrency: 3,
  run: ({ data, step }) =>
    workInTurns({ step, event: wordingWanted, data }, () => formNextBatch(data.userId)),
});
