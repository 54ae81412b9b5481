import { formNextBatch, wordingWanted } from "@/lib/features/memories";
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
