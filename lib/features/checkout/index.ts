export { analyze, judge } from "./analyze";
export {
  deleteDecision,
  getDecision,
  listDecisions,
  listSkipped,
  notSpent,
} from "./decisions";
export { eraseFromVerdicts } from "./erase";
export { outcomesChanged, verdictObserved } from "./events";
export { gatherFacts } from "./evidence/gather";
export { familyVectors } from "./evidence/guess-family";
export { zipExtension } from "./extension-zip";
export { observeOutcomes, observeSorting, observeVerdict } from "./learning/observe";
export { modelRecord } from "./model-record";
export { type CheckoutNeeds, checkoutNeedsSql, listCheckoutNeeds } from "./needs";
export { recordOutcome } from "./outcomes/record";
export { settleLines } from "./outcomes/settle";
export { replay } from "./replay/replay";
export {
  clearSampleReasons,
  deleteSampleDecisions,
  hasOwnDecisions,
  storeSampleDecisions,
} from "./sample-decisions";
export { decisionRow } from "./store";
export { checkoutSummary } from "./summary";
export { decide } from "./verdict/decide";
