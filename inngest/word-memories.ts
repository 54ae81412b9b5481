import { wordingWanted } from "@/lib/memories/events";
import { formNextBatch } from "@/lib/memories/form/with-model";
import { defineFunction } from "./runtime/define";
import { workInTurns } from "./runtime/in-turns";

export const wordMemories = defineFunction({
  id: "word-memories",
  event: wordingWanted,
  activity: "Writing memories",
  run: ({ data, step }) =>
    workInTurns({ step, event: wordingWanted, data, turns: 20 }, () => formNextBatch(data.userId)),
});
