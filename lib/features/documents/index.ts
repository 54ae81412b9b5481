export { deleteMailInSteps } from "./delete-in-steps";
export { cardNewsReceived, documentReceived, documentsHidden } from "./events";
export {
  addFileImport,
  deleteFileImport,
  type FileImportRef,
  type FileOutcome,
  forgetRefusals,
  holdMail,
  listFileImports,
  listHeldByImport,
  listSplitOff,
  releaseMail,
  updateFileImport,
} from "./file-imports";
export {
  countHeldMail,
  describeHeldMail,
  hasHeldMailSql,
  IMPORTED,
  listDiscardable,
  releaseHeldMail,
  releaseIfFew,
} from "./held";
export { findHiddenOrErased, rememberErased, setHidden } from "./hidden";
export { ifWanted, isBadMail, OPENING_BYTES, SENT_BY_USER, type WantedMail } from "./keep-mail";
export {
  deleteOrderImport,
  listOrderImports,
  type OrderImportRef,
  requireOrderImport,
  saveOrderImport,
} from "./order-imports";
export { admitOrders, holdOrders, releaseOrders, type StoredOrder } from "./orders";
export { type DocumentOutcome, markUnreadable, recordOutcomes } from "./outcomes";
export { clearCardNews, listCardNews, listMailFrom } from "./program-mail";
export { offerReread, readAgain, rereadWithModel } from "./read-again";
export {
  countDocuments,
  type DocumentRef,
  type DocumentSummary,
  deleteDocuments,
  documentFacts,
  findDocument,
  hasDocuments,
  listArrivals,
  listDocuments,
  listSentSingly,
  parseDocument,
} from "./records";
export { findDocumentsWith, storedMailbox } from "./search";
export { type MailPreview, type SearchableMailbox, toPreview } from "./searchable";
export {
  type IncomingDocument,
  identityOf,
  insertReadDocument,
  type StoredDocument,
  storeDocument,
  storeDocuments,
} from "./store";
export { listTerms, type StatedTerms, termsVersion } from "./terms";
export { fileTypeOf, getShownDocument, renderMail } from "./view";
export { countWaitingMail, giveUpOnWaitingMail, hasWaitingMail, nextWaitingMail } from "./waiting";
export { findWrappers } from "./wrappers";
