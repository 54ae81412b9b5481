export { budgetStatus, suggestLimitsFor } from "./budget";
export { type LimitMemories, memoriesOfLimit } from "./limit-memories";
