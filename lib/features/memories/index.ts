export { bankCoverage } from "./bank-coverage";
export {
  categoryNamesSql,
  filedShopsSql,
  listCategories,
  listCategoryNames,
  listFiledShops,
} from "./categories/list";
export { addCategory, editCategory } from "./categories/manage";
export { setCounting } from "./counting";
export { addDebt, deleteDebt, listDebts, listLooseCredits, setRepayment } from "./debts";
export { editMemories, editMemory, presetEdits } from "./edit";
export { deleteAllMemories, eraseMemories, hasStandingChoices } from "./erase";
export { doubtsRaised, memoriesSorted, purchasesArrived, wordingWanted } from "./events";
export { formNextBatch } from "./form/with-model";
export { filtersFromWords } from "./from-words";
export { listIncome, sumIncome } from "./income";
export { listMemories } from "./list";
export { listPastById, listPastOfKinds, listPastSince, listRefundsOf, type PastMemory } from "./past";
export { listMerchantHistories, listPayments, type MerchantHistory, type Payment } from "./payments";
export { type Forming, formingProgress } from "./progress";
export { askAboutNextDoubt } from "./review/ask-model";
export { doubtfulReceiptsSql, listDoubtfulMatches } from "./review/doubts";
export { choosePairs, listLinkOptions } from "./review/links";
export { choosePeople, listPeople, peopleToAskSql } from "./review/people";
export { isValidEdit } from "./shown/edits";
export { importedSchema } from "./shown/imported";
export { partsSchema } from "./shown/parts";
export { countSorted, type Expense, listSpending } from "./spending";
export { standingSchema } from "./standing/apply";
export { deleteChoice, listChoices, moveChoices, saveChoice } from "./standing/manage";
export { previewChoice } from "./standing/preview";
export { followMergedCharges, passOnEdits } from "./store/merged-charges";
export { listOwedRefunds } from "./store/owed-refunds";
export { reconcileStaleDays } from "./store/run";
export { bumpVersion, memoriesVersion } from "./store/state";
export { type Exchange, type Sum, sumMemories } from "./sums";
export { listTags } from "./tags";
export { isOtherLarge, largeOtherSql, listUnknownMerchants } from "./tidy";
export {
  currenciesIn,
  type DayMemory,
  largestByDay,
  type MerchantTotal,
  type MonthTotal,
  type Period,
  type PileName,
  rememberedDays,
  type Total,
  topMerchants,
  totalIn,
  trendMonths,
} from "./totals";
export { listUncounted } from "./uncounted";
export { getMemory, hasMemorySql, partsById, viewsOf } from "./view";
