import {
  countWaitingFiles,
  giveUpOnWaitingFiles,
  importNextWatchedFile,
  watchedFilesFound,
} from "@/lib/features/imports";
import { defineFunction } from "./runtime/define";
import { workInTurns } from "./runtime/in-turns";

export const importWatchedFiles = defineFunction({
  id: "import-watched-files",
  event: watchedFilesFound,
  activity: "Importing from the watched folder",
  run: ({ data, step }) =>
    workInTurns({ step, event: watchedFilesFound, data }, () => importNextWatchedFile(data.userId)),
  backlog: { count: countWaitingFiles, giveUp: giveUpOnWaitingFiles },
});
