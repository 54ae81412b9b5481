import { annotationsSchema, importOutcomeSchema, rowSchema, rowsSchema } from "@/lib/features/bank";
import type { TableRules } from "./rule";

export const archived = {
  BankAccount: { ids: ["mayBe"] },
  BankImport: {
    ids: ["firstPartId"],
    checks: { report: importOutcomeSchema, voided: rowsSchema, lapsed: rowsSchema },
  },
  Transaction: { checks: { annotations: annotationsSchema.nullable() } },
  ImportedRow: { checks: { version: rowSchema.nullable() } },
  UnreadRow: { ids: ["key"], checks: { typed: rowSchema.nullable() } },
  RemovedTransaction: { ids: ["importId"] },
} satisfies TableRules;
