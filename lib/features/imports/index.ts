export { watchedFilesFound } from "./folder/events";
export {
  countWaitingFiles,
  folderNeedsSql,
  giveUpOnWaitingFiles,
  listFileQuestions,
  listWatchedFiles,
  retryWatchedFile,
  skipWatchedFile,
  watchedNamesOf,
} from "./folder/files";
export { importNextWatchedFile } from "./folder/import-next";
export { getWatchedFolder, stopWatching, watchFolder } from "./folder/settings";
export { startWatching } from "./folder/watch";
export { importFile } from "./import-file";
