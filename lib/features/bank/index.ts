export {
  type AccountSummary,
  accountSummarySchema,
  latestBankDay,
  listAccountNames,
  listAccounts,
} from "./accounts";
export { addTransactions, newTransactionsSchema } from "./add-transactions";
export { type Annotations, annotationsSchema } from "./annotations";
export { type Covered, listCoverage } from "./coverage";
export { followUserCurrency } from "./currency";
export { accountChangesSchema, deleteBankAccount, editAccount } from "./edit-account";
export { importStatement } from "./import-statement";
export { DEFAULT_ACCOUNT } from "./labels";
export { type BankImportSummary, bankImportSchema, listImports } from "./list-imports";
export { mergeAccounts, mergeSchema } from "./merge-accounts";
export { moveImport, moveSchema } from "./move-import";
export { type BankNeeds, bankNeedsSql, listBankNeeds } from "./needs";
export {
  countTransactions,
  countTransactionsByDay,
  deleteBankRecords,
  findTransactions,
  hasTransactions,
  listPendingIds,
  listTransactionIds,
  type TransactionQuery,
  type TransactionRecord,
  transactionsById,
} from "./records";
export { importOutcomeSchema, moveResultSchema, undoResultSchema } from "./report";
export { rowSchema, rowsSchema, SYNC_LAYOUT } from "./row";
export { writeStatement } from "./store/store-statement";
export {
  connectBank,
  countBankConnections,
  disconnectBank,
  reconnectBank,
  requestBankSync,
  requestDueBankSyncs,
  setLeftOut,
} from "./sync/connections";
export { bankSyncRequested } from "./sync/events";
export {
  failingConnectionsSql,
  getBankConnection,
  listBankConnections,
  listFailingConnections,
} from "./sync/status";
export { syncConnection } from "./sync/sync-connection";
export { undoImport } from "./undo-import";
export { dismissalSchema, dismissUnreadRow, typedRowSchema, typeUnreadRow } from "./unread/settle";
