import { z } from "zod";
import { termsSchema } from "@/lib/catalog/terms";
import { orderOutcomeSchema } from "@/lib/features/documents/contract";
import { folderProblemsSchema, imapServerSchema } from "@/lib/features/mail/contract";
import { exportedOrderSchema } from "@/lib/readers/orders/order";
import type { TableRules } from "./rule";

const RESTORED_MAILBOX = {
  credentials: "",
  needsReconnect: true,
  problem: "An archive holds no sign-ins. Reconnect this mailbox.",
};

export const archived = {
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
  Document: { bytes: "raw", omit: ["isCardNews"], checks: { terms: termsSchema.nullable() } },
  ErasedDocument: {},
  FileImport: { reset: ({ status }) => (status === "importing" ? { status: "failed" } : {}) },
  ImportedMail: {},
  OrderImport: { checks: { report: orderOutcomeSchema } },
  ImportedOrder: { checks: { version: exportedOrderSchema } },
} satisfies TableRules;

export const leftOut = {
  MailboxMessage: "A reconnected mailbox is listed again, and mail that is already there is recognised.",
  MboxBatch: "Only speeds up a repeated import.",
  DocumentWords: "Rebuilt from the mail by the next search.",
};
