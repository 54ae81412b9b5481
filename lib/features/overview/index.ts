export { type Checklist, checklistOf, setChecklistDismissed } from "./checklist";
export { news } from "./digest";
export { type Glance, monthAtAGlance } from "./glance";
export { type ImportEntry, importEntrySchema, listImportEntries } from "./imports";
export { countNeeds, listNeeds } from "./needs-you";
export { testEngine } from "./test-engine";
