export { bankCoverage } from "./bank-coverage";
export { editMemory, presetPiles, setCounting } from "./edit";
export { deleteAllMemories, eraseMemories, hasMerchantRules } from "./erase";
export { doubtsRaised, memoriesSorted, purchasesArrived, wordingWanted } from "./events";
export { formNextBatch } from "./form/with-model";
export { listMemories, totalOf } from "./list";
export { listPastById, listPastOfKinds, listPastSince, listRefundsOf, type PastMemory } from "./past";
export { listRecurring } from "./payment-histories";
export { type Forming, formingProgress } from "./progress";
export { askAboutNextDoubt } from "./review/ask-model";
export { doubtfulReceiptsSql, listDoubtfulMatches } from "./review/doubts";
export { choosePairs, listLinkOptions } from "./review/links";
export { choosePeople, listPeople, peopleToAskSql } from "./review/people";
export { countSorted, type Expense, listSpending } from "./spending";
export { isValidEdit } from "./store/edits";
export { followMergedCharges } from "./store/merged-charges";
export { reconcileStaleDays } from "./store/run";
export { bumpVersion, memoriesVersion } from "./store/state";
export {
  currenciesIn,
  type DayMemory,
  largestByDay,
  type MerchantTotal,
  type MonthTotal,
  type Period,
  type PileName,
  rememberedDays,
  spentIn,
  sumByMonth,
  topMerchants,
  totalIn,
  trendMonths,
} from "./totals";
export { listUncounted } from "./uncounted";
export { getMemory, hasMemorySql, viewsOf } from "./view";
