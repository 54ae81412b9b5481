import { embedNextChunks } from "@/lib/platform/recall/embed-chunks";
import { chunksChanged } from "@/lib/platform/recall/events";
import { defineFunction } from "./runtime/define";
import { workInTurns } from "./runtime/in-turns";

export const embedChunks = defineFunction({
  id: "embed-chunks",
  event: chunksChanged,
  activity: "Indexing notes and purchases",
  concurrency: 3,
  run: ({ data, step }) =>
    workInTurns({ step, event: chunksChanged, data }, () => embedNextChunks(data.userId)),
});
