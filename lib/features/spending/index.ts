export { budgetStatus, suggestLimitsFor } from "./budget";
export { type LimitMemories, memoriesOfLimit } from "./limit-memories";
export { limitStatuses } from "./limit-status";
