import { doubtsRaised } from "@/lib/features/memories/events";
import { askAboutNextDoubt } from "@/lib/features/memories/review/ask-model";
import { defineFunction } from "./runtime/define";
import { workInTurns } from "./runtime/in-turns";

export const judgeDoubts = defineFunction({
  id: "judge-doubts",
  event: doubtsRaised,
  activity: "Matching receipts to charges",
  concurrency: 3,
  run: ({ data, step }) =>
    workInTurns({ step, event: doubtsRaised, data }, () => askAboutNextDoubt(data.userId)),
});
