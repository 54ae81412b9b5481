import type { TableRule } from "../tables";

/** What Keepsake 0.1.0 archived, for the backup of its database before an upgrade. It never changes. */
export const FORMAT_1_TABLES: Record<string, TableRule> = {
  InboundAddress: { omit: ["forwardingLink", "forwardingCode", "forwardingAccount"] },
  Mailbox: { omit: ["credentials", "needsReconnect", "problem"] },
  Email: { bytes: "raw" },
  PurchaseContext: { rowsPerRead: 200 },
  BankAccount: {},
  BankImport: {},
  Transaction: {},
  ImportedRow: {},
  MemoryEdit: {},
  MerchantRule: {},
  Wording: {},
  PairChoice: {},
  Memory: { omit: ["signature"], isDerived: true },
  Membership: {},
  Scan: { rowsPerRead: 50 },
  Note: {},
  NoteVersion: { rowsPerRead: 20 },
  Observation: {},
  Decision: {},
  Sample: {},
};

export const currentNameOf = (table: string): string => (table === "Email" ? "Document" : table);
