export { conflictSchema } from "./conflicts";
export { draftSchema } from "./draft";
export { editLines, insertUnder } from "./edit-lines";
export { linesChanged } from "./events";
export {
  keepTraces,
  listEditedFiles,
  liveNotesFolder,
  mirrorNote,
  notesFolderOf,
  removeNoteFiles,
  takeInFile,
  tracesOfOtherFiles,
} from "./mirror";
export { listNotesNeeds, type NotesNeeds, notesNeedsSql } from "./needs";
export { MAX_NOTE_BYTES } from "./note-file";
export { editObservations } from "./observation-edits";
export {
  addObservation,
  forgetObservationsSince,
  type ListedObservation,
  listObservations,
  retireObservations,
  undoObservation,
} from "./observations";
export { askAboutNextLines } from "./rules/ask-model";
export { addRule, changeRule, removeRule, setStatuses } from "./rules/edit";
export { listLines, listRules } from "./rules/list";
export { readRules } from "./rules/read";
export { getUnderstanding, previewLimit } from "./rules/understanding";
export { saveDraft } from "./save-draft";
export { startNotes, watchForDeletion } from "./start";
export { starterOf } from "./starters";
export {
  dismissConflicts,
  getNote,
  listConflicts,
  listNotes,
  type NoteConflicts,
  type SavedNote,
  type StoredNote,
  saveNote,
} from "./store";
export { syncNotes } from "./sync";
export {
  addVersion,
  dropLaterVersions,
  getVersion,
  hasWrittenNotes,
  indexNote,
  listStoredNotes,
  listVersions,
  openNote,
} from "./versions";
