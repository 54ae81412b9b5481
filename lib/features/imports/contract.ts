import { z } from "zod";
import { MEGABYTE } from "@/lib/base/bytes";
import { sumOf } from "@/lib/base/collections";
import { countOf, formatCount } from "@/lib/base/counts";
import { currencySchema } from "@/lib/base/money";
import { addUp, describeReport, importReportSchema } from "@/lib/features/bank/contract";
import {
  describeOrders,
  type ImportStatus,
  LARGE_IMPORT_MAILS,
  type OrderOutcome,
  orderReportSchema,
} from "@/lib/features/documents/contract";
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

const archiveSummarySchema = z.object({
  files: z.number().describe("All of its files, with those in the archives inside it"),
  passedOver: z.number().describe("Files that are neither mail, receipts nor bank files"),
  failed: z.number().describe("Files that could not be imported"),
  mail: mboxSummarySchema.describe("Its mailboxes, single mails and saved receipts together"),
  statements: z
    .array(importReportSchema.extend({ name: z.string(), files: z.number() }))
    .describe("Its bank imports. An account's consecutive CAMT or MT940 files make one."),
  orders: orderReportSchema.optional().describe("The tables of an order history, together"),
  problems: z
    .array(z.object({ file: z.string(), message: z.string(), isPassedOver: z.boolean() }))
    .describe("The first files that failed, or that were tried as bank files and passed over"),
});
export type ArchiveSummary = z.infer<typeof archiveSummarySchema>;

export const importResultSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("email"), id: z.string(), subject: z.string(), isNew: z.boolean() }),
  mboxSummarySchema.extend({ type: z.literal("mbox") }),
  importReportSchema.extend({ type: z.literal("statement") }),
  orderReportSchema.extend({ type: z.literal("orders") }),
  archiveSummarySchema.extend({ type: z.literal("archive") }),
]);
export type ImportResult = z.infer<typeof importResultSchema>;

export function importPath(options: ImportOptions): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return `/api/import?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

export function describeResult(result: ImportResult): string {
  if (result.type === "statement") return describeReport(result);
  if (result.type === "orders") return describeOrders(result);
  if (result.type === "mbox") return describeMbox(result);
  if (result.type === "archive") return describeArchive(result);
  return result.isNew ? "Stored." : "Already there.";
}

export const skippedOrderRows = ({ skipped }: OrderOutcome): string[] =>
  skipped.map(({ file, line, reason }) => `${file}: Line ${line}: ${reason}`);

/** What was left out of a file that was otherwise imported. */
export function problemsOf(result: ImportResult): string[] {
  if (result.type === "statement") return result.skipped.map(({ line, reason }) => `Line ${line}: ${reason}`);
  if (result.type === "orders") return skippedOrderRows(result);
  if (result.type !== "archive") return result.type === "mbox" ? result.problems : [];
  const named = (isPassedOver: boolean) =>
    result.problems
      .filter((problem) => problem.isPassedOver === isPassedOver)
      .map(({ file, message }) => `${file}: ${isPassedOver ? "Passed over. " : ""}${message}`);
  const rows = result.statements.flatMap((report) =>
    problemsOf({ ...report, type: "statement" }).map((problem) => `${report.name}: ${problem}`),
  );
  return [
    ...named(false),
    ...result.mail.problems,
    ...rows,
    ...(result.orders ? skippedOrderRows(result.orders) : []),
    ...named(true),
  ];
}

export const hasFailedFiles = (result: ImportResult): boolean =>
  result.type === "archive" && result.failed > 0;

const listCounts = (counts: Record<string, number>) =>
  Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([label, count]) => `${formatCount(count)} ${label}`)
    .join(", ");

function describeMbox({ messages, kept, duplicates, skipped, sent, unreadable }: MboxSummary): string {
  const counts = {
    kept,
    "already there": duplicates,
    "left out": skipped - sent,
    "sent by you": sent,
    unreadable,
  };
  return `${countOf(messages, "message")}: ${listCounts(counts)}.`;
}

function describeStatements(reports: ArchiveSummary["statements"]): string {
  const files = sumOf(reports.map((report) => report.files));
  return `${countOf(files, "bank file")}: ${describeReport(reports.reduce(addUp))}`;
}

function describeArchive({ mail, statements, orders, failed, passedOver }: ArchiveSummary): string {
  const parts = [
    mail.messages > 0 && describeMbox(mail),
    statements.length > 0 && describeStatements(statements),
    orders && describeOrders(orders),
    failed > 0 && `${countOf(failed, "file")} could not be imported.`,
    passedOver > 0 && `${countOf(passedOver, "other file")} passed over.`,
  ];
  return parts.filter(Boolean).join(" ");
}

const STATUS_WORDS: Record<ImportStatus["fate"], string> = {
  waiting: "Waiting to be read.",
  held: "Waits for your yes to the cost.",
  read: "Read.",
  not_a_purchase: "Not a purchase.",
  failed: "Could not be read.",
};

export function describeStatus({ fate, fateReason, summary }: ImportStatus): string {
  return [STATUS_WORDS[fate], fateReason ?? summary].join(" ").trim();
}

export { isFolderClutter } from "@/lib/readers/file/clutter";
export * from "./folder/contract";

export function describeSent(bytesSent: number, size: number): string {
  const megabytes = (bytes: number) => formatCount(Math.round(bytes / MEGABYTE));
  return bytesSent >= size || size < MEGABYTE
    ? "Importing…"
    : `${megabytes(bytesSent)} of ${megabytes(size)} MB`;
}
