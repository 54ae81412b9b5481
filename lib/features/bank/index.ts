export {
  type AccountSummary,
  accountNameSchema,
  latestBankDay,
  listAccounts,
  renameAccount,
} from "./accounts";
export { addTransactions, newTransactionsSchema } from "./add-transactions";
export { importStatement } from "./import-statement";
export { type BankImportSummary, bankImportSchema, listImports } from "./list-imports";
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
