export { maxTurns, takeTurn } from "./agent/take-turn";
export {
  cardsToReviewSql,
  countCards,
  findCardForSite,
  hasCardRows,
  listCards,
  listCardsAfter,
  listCardsToReview,
} from "./cards";
export { addCard, changeCard } from "./edit-cards";
export { scanRequested } from "./events";
export { cardsAsRows } from "./export";
export { followCardNews } from "./follow-news";
export { deleteCardsAndScans, eraseFromCards, forgetHiddenMail } from "./forget-mail";
export { type MailToScan, mailToScan } from "./mail-to-scan";
export { listNumbers } from "./numbers";
export { followPlan } from "./plan/follow-plan";
export { saveReadMail } from "./save-sightings";
export { advanceScan, closeScan, describeScan } from "./scan/run";
export {
  clearMailCache,
  closeOverdueScans,
  getScan,
  type LastSearch,
  lastSearches,
  latestScan,
  scanAfresh,
  startScan,
  stopScan,
} from "./scan/scans";
export { passOverSilentBrands, runOwnQuery } from "./scan/tools";
