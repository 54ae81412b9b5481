import { z } from "zod";
import { decimalSchema } from "@/lib/base/money";
import { categorySchema } from "@/lib/catalog/categories";
import { brandSchema } from "@/lib/catalog/loyalty/programs";
import { noteNameSchema } from "@/lib/catalog/rules/names";
import { importOutcomeSchema } from "@/lib/features/bank";
import { evidenceSchema } from "@/lib/features/checkout/contract";
import { brandHistorySchema } from "@/lib/features/loyalty/contract";
import { folderProblemsSchema, imapServerSchema } from "@/lib/features/mail/contract";
import { isValidEdit } from "@/lib/features/memories";
import { itemEditsSchema } from "@/lib/features/purchases";
import { noteLinesSchema } from "@/lib/features/sample";
import type { Prisma } from "@/lib/platform/db/generated/client";

export type Row = Record<string, unknown>;

export interface TableRule {
  /** Columns that stay behind: secrets, and what is true of one install only. */
  omit?: string[];
  /** Columns that hold ids with no foreign key to say so. */
  ids?: string[];
  /** Columns in which ids occur among other things. */
  mentions?: string[];
  /** The column of bytes, which travels in lines of its own. */
  bytes?: string;
  /** What the column's type cannot say, and its readers rely on. */
  checks?: Record<string, z.ZodType>;
  /** The same, for columns that depend on each other. */
  check?: (row: Row) => boolean;
  /** Values that a restored row gets, whatever the archive says. */
  reset?: (row: Row) => Row;
  /** Reconciling forms its rows anew, so an export goes on without a table that cannot be read. */
  isDerived?: boolean;
  /** For rows that can be large. */
  rowsPerRead?: number;
  maxRows?: number;
}

const RESTORED_MAILBOX = {
  credentials: "",
  needsReconnect: true,
  problem: "An archive holds no sign-ins. Reconnect this mailbox.",
};

/** What an archive holds, parents before their children. A new column travels unless it is omitted here. */
export const ARCHIVED = {
  InboundAddress: {
    omit: ["forwardingLink", "forwardingCode", "forwardingAccount"],
    checks: { key: z.string().regex(/^[a-z0-9]{24,64}$/) },
    maxRows: 1,
  },
  Mailbox: {
    // The queue stays behind, so a running backfill is listed again.
    omit: [...Object.keys(RESTORED_MAILBOX), "isBackfillListed", "pausedUntil", "isPauseStated"],
    checks: { server: imapServerSchema.nullish(), folderProblems: folderProblemsSchema.optional() },
    reset: () => RESTORED_MAILBOX,
    maxRows: 10,
  },
  Document: { bytes: "raw" },
  ErasedDocument: {},
  PurchaseContext: {
    ids: ["mergedIntoId"],
    checks: { itemEdits: itemEditsSchema },
    rowsPerRead: 200,
  },
  Item: {
    checks: { name: z.string().min(1), price: decimalSchema.nullable(), quantity: z.number().positive() },
  },
  BankAccount: {},
  BankImport: { mentions: ["report"], checks: { report: importOutcomeSchema } },
  Transaction: {},
  ImportedRow: {},
  RemovedTransaction: { ids: ["importId"] },
  MemoryEdit: { ids: ["sourceId", "heirId"], check: isValidEdit },
  MerchantRule: { checks: { category: categorySchema.nullable() } },
  Wording: { checks: { category: categorySchema } },
  PairChoice: { ids: ["transactionId"] },
  // Derived, but a memory formed anew would ask the model for a wording. With no signature, reconciling checks each.
  Memory: {
    isDerived: true,
    omit: ["signature"],
    ids: ["sourceIds", "refundOfId"],
    checks: { category: categorySchema, builtInCategory: categorySchema },
  },
  Membership: { mentions: ["sourceEmailId"], checks: { hotelBrand: brandSchema } },
  Scan: {
    mentions: ["brandHistory"],
    checks: { brands: z.array(brandSchema), brandHistory: brandHistorySchema },
    reset: ({ status }) => ({ status: status === "running" ? "stopped" : status }),
    rowsPerRead: 50,
  },
  Note: { checks: { name: noteNameSchema } },
  NoteVersion: { rowsPerRead: 20 },
  Observation: {},
  Decision: {
    ids: ["purchaseId"],
    checks: {
      evidence: z.array(evidenceSchema),
      url: z
        .string()
        .regex(/^https?:\/\//i)
        .nullable(),
    },
  },
  Sample: { checks: { noteLines: noteLinesSchema } },
} satisfies Partial<Record<Prisma.ModelName, TableRule>>;

/** Every other table, and why it stays behind. */
export const LEFT_OUT: Record<Exclude<Prisma.ModelName, keyof typeof ARCHIVED>, string> = {
  User: "Its preferences are in the manifest. The rest is how one install knows the person.",
  Session: "A secret.",
  TemporaryLink: "A secret.",
  ApiToken: "A secret. The manifest names the tokens to make again.",
  Task: "A restore asks again for the work that its rows call for.",
  StepResult: "Belongs to a running job.",
  NoteFile: "Describes the files in one data folder.",
  ModelUsage: "Counts towards one install's daily cap, which an archive must not reset.",
  MailboxMessage: "A reconnected mailbox is listed again, and mail that is already there is recognised.",
  MboxBatch: "Only speeds up a repeated import.",
  DocumentWords: "Rebuilt from the mail by the next search.",
  StaleDays: "A restore marks every day as stale.",
  MemoryState: "Belongs to one install's caches and jobs.",
  MerchantAlias: "Rebuilt by reconciling.",
  DoubtfulPair: "Rebuilt by reconciling.",
  ScanCall: "The live progress of the latest scan. Its searches are in Scan.brandHistory.",
  ScanTurn: "Belongs to a running scan.",
  CachedMail: "A cache of mailboxes.",
  Chunk: "Rebuilt from notes and memories, by the new install's embedder.",
  ChunkSource: "Rebuilt with Chunk.",
};
