export { news } from "./digest";
export { type Glance, monthAtAGlance } from "./glance";
export { type ImportEntry, importEntrySchema, listImportEntries } from "./imports";
export { countNeeds, listNeeds, type Needs } from "./needs-you";
export { type NextStep, nextStepOf, setChecklistDismissed } from "./next-step";
export { testEngine } from "./test-engine";
