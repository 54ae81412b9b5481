import { annotationsSchema, importOutcomeSchema, rowSchema, rowsSchema } from "@/lib/features/bank";
import { statementAnswersSchema } from "@/lib/readers/statement/answers";
import type { TableRules } from "./rule";

const RESTORED_CONNECTION = {
  credentials: "",
  needsReconnect: true,
  problem: "An archive holds no sign-ins. Reconnect with a new setup token.",
};

export const archived = {
  BankAccount: { ids: ["mayBe"] },
  BankImport: {
    ids: ["firstPartId"],
    checks: {
      answers: statementAnswersSchema,
      report: importOutcomeSchema,
      voided: rowsSchema,
      lapsed: rowsSchema,
    },
  },
  Transaction: { checks: { annotations: annotationsSchema.nullable() } },
  ImportedRow: { checks: { version: rowSchema.nullable() } },
  UnreadRow: { ids: ["key"], checks: { typed: rowSchema.nullable() } },
  RemovedTransaction: { ids: ["importId"] },
  BankConnection: {
    omit: [...Object.keys(RESTORED_CONNECTION), "mayProblemPass", "complaints", "requestedAt", "nextSyncAt"],
    reset: () => RESTORED_CONNECTION,
    maxRows: 10,
  },
  SyncedAccount: {},
} satisfies TableRules;
