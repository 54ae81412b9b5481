import { askAboutNextDoubt, doubtsRaised } from "@/lib/features/memories";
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
