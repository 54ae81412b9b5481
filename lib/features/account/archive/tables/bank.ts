import { importOutcomeSchema } from "@/lib/features/bank";
import type { TableRules } from "./rule";

export const archived = {
  BankAccount: {},
  BankImport: { mentions: ["report"], checks: { report: importOutcomeSchema } },
  Transaction: {},
  ImportedRow: {},
  RemovedTransaction: { ids: ["importId"] },
} satisfies TableRules;
