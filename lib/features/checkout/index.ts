export { analyze, decisionRow } from "./analyze";
export {
  deleteDecision,
  getDecision,
  listDecisions,
  listParked,
  listSkipped,
  notSpent,
  recordOutcome,
} from "./decisions";
export { eraseFromVerdicts } from "./erase";
export { outcomesChanged, verdictObserved } from "./events";
export { gatherFacts } from "./evidence/gather";
export { zipExtension } from "./extension-zip";
export { observeOutcomes, observeSorting, observeVerdict } from "./learning/observe";
export { settleByReceipts } from "./learning/settle-by-receipts";
export { modelRecord } from "./model-record";
export { type CheckoutNeeds, checkoutNeedsSql, listCheckoutNeeds } from "./needs";
export {
  clearSampleReasons,
  deleteSampleDecisions,
  hasOwnDecisions,
  storeSampleDecisions,
} from "./sample-decisions";
export { checkoutSummary } from "./summary";
export { decide } from "./verdict/decide";
