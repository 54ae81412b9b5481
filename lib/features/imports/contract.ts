import { z } from "zod";
import { MEGABYTE } from "@/lib/base/bytes";
import { countOf, formatCount } from "@/lib/base/counts";
import { currencySchema } from "@/lib/base/money";
import { describeReport, importReportSchema } from "@/lib/features/bank/contract";
import { type ImportStatus, LARGE_IMPORT_MAILS } from "@/lib/features/documents/contract";
import { type MboxSummary, mboxSummarySchema } from "@/lib/features/mail/contract";
import { statementAnswersSchema } from "@/lib/readers/statement/answers";

export const importOptionsSchema = statementAnswersSchema.extend({
  name: z.string().max(1_000).default("").describe("The file's name. Its content decides what it is."),
  account: z.string().max(200).optional().describe("The account that a bank file belongs to"),
  currency: currencySchema.optional().describe("The currency of a bank file that names none"),
  batch: z.coerce
    .number()
    .int()
    .positive()
    .optional()
    .describe(`How many files are sent together. Above ${LARGE_IMPORT_MAILS}, a paid model waits for a yes.`),
  position: z.coerce
    .number()
    .int()
    .positive()
    .optional()
    .describe(
      "Which of the batch this file is, from 1. A paid model then reads none of their mail before the last is in.",
    ),
});
export type ImportOptions = z.infer<typeof importOptionsSchema>;

export const importResultSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("email"), id: z.string(), subject: z.string(), isNew: z.boolean() }),
  mboxSummarySchema.extend({ type: z.literal("mbox") }),
  importReportSchema.extend({ type: z.literal("statement") }),
]);
export type ImportResult = z.infer<typeof importResultSchema>;

export function importPath(options: ImportOptions): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return `/api/import?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

export function describeResult(result: ImportResult): string {
  if (result.type === "statement") return describeReport(result);
  if (result.type === "mbox") return describeMbox(result);
  return result.isNew ? "Stored." : "Already there.";
}

/** What was left out of a file that was otherwise imported. */
export function problemsOf(result: ImportResult): string[] {
  if (result.type === "statement") return result.skipped.map(({ line, reason }) => `Line ${line}: ${reason}`);
  return result.type === "mbox" ? result.problems : [];
}

function describeMbox({ messages, kept, duplicates, skipped, unreadable }: MboxSummary): string {
  const counts = { kept, "already there": duplicates, "left out": skipped, unreadable };
  const parts = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([label, count]) => `${formatCount(count)} ${label}`);
  return `${countOf(messages, "message")}: ${parts.join(", ")}.`;
}

const STATUS_WORDS: Record<ImportStatus["fate"], string> = {
  waiting: "Waiting to be read.",
  held: "Waits for your yes to the cost.",
  read: "Read.",
  not_a_purchase: "Not a purchase.",
  failed: "Could not be read.",
};

export function describeStatus({ fate, fateReason }: ImportStatus): string {
  return fateReason ? `${STATUS_WORDS[fate]} ${fateReason}` : STATUS_WORDS[fate];
}

/** Hidden files, and the index that Apple Mail exports beside an mbox. */
export const isFolderClutter = (name: string) => name.startsWith(".") || name === "table_of_contents";

export function describeSent(bytesSent: number, size: number): string {
  const megabytes = (bytes: number) => formatCount(Math.round(bytes / MEGABYTE));
  return bytesSent >= size || size < MEGABYTE
    ? "Importing…"
    : `${megabytes(bytesSent)} of ${megabytes(size)} MB`;
}
