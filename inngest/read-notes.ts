import { askAboutNextLines, linesChanged } from "@/lib/features/notes";
import { defineFunction } from "./runtime/define";
import { workInTurns } from "./runtime/in-turns";

export const readNotes = defineFunction({
  id: "read-notes",
  event: linesChanged,
  activity: "Reading your notes",
  concurrency: 3,
  run: ({ data, step }) =>
    workInTurns({ step, event: linesChanged, data }, () => askAboutNextLines(data.userId)),
});
