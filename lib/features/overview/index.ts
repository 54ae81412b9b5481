export { type Checklist, checklistOf, setChecklistDismissed } from "./checklist";
export { type Glance, monthAtAGlance } from "./glance";
export { countNeeds, listNeeds } from "./needs-you";
export { testEngine } from "./test-engine";
