export { type Budget, budgetStatus, listBudgets, suggestLimitsFor, usualSpending } from "./budget";
export { cashFlow, type Flow, incomeIn } from "./cash-flow";
export { type LimitMemories, memoriesOfLimit } from "./limit-memories";
export { asFixedCost, limitStatuses } from "./limit-status";
export { ratesWanted, refreshRates } from "./rates/fetch";
export { findGaps, spendingReport } from "./report";
