export {
  type AccountSummary,
  accountNameSchema,
  latestBankDay,
  listAccounts,
  renameAccount,
} from "./accounts";
export { addTransactions, newTransactionsSchema } from "./add-transactions";
export { type Covered, listCoverage } from "./coverage";
export { importStatement } from "./import-statement";
export { type BankImportSummary, bankImportSchema, listImports } from "./list-imports";
export { type BankNeeds, bankNeedsSql, listBankNeeds } from "./needs";
export { DEFAULT_ACCOUNT } from "./overlap/plan-import";
export {
  countTransactions,
  countTransactionsByDay,
  deleteBankRecords,
  findTransactions,
  hasTransactions,
  listTransactionIds,
  type TransactionQuery,
  type TransactionRecord,
  transactionsById,
} from "./records";
export { importOutcomeSchema, undoResultSchema } from "./report";
export { writeStatement } from "./store/store-statement";
export { undoImport } from "./undo-import";
