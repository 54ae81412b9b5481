export { addByHand } from "./add-by-hand";
export { updatePurchase, updatePurchases } from "./edit";
export { findInSources, findOrderNumber, purchaseIdsOf } from "./find";
export { importOrders, writeOrders } from "./history/import";
export { undoOrderImport } from "./history/undo";
export { itemsSql } from "./items";
export {
  countPurchasesToReview,
  findPurchase,
  getPurchase,
  listPurchases,
  purchaseViewsOf,
  unsureReceiptsSql,
} from "./list";
export { itemEditsSchema } from "./orders/item-edits";
export { filedReadingSchema } from "./orders/members";
export { settleOrders } from "./orders/settle";
export { readDocument } from "./read-document";
export { readWaitingMail } from "./read-waiting";
export { readWithEngine } from "./read-with-engine";
export {
  countPurchasesByDay,
  findMerged,
  findOrder,
  findPurchases,
  isExportedSql,
  modelWordingsOf,
  type PurchaseQuery,
  type PurchaseRecord,
  purchasesById,
} from "./records";
export { removePurchases } from "./remove";
export { savePurchases } from "./save";
export { countFailedMail, findSource, listImportStatuses, listSources } from "./sources";
export { rankByStake } from "./stakes";
