import { z } from "zod";
import { countOf, formatCount } from "@/lib/base/counts";

/** More mails than this in one import wait for a yes before a paid model reads them. */
export const LARGE_IMPORT_MAILS = 50;

export const heldMailSchema = z.object({
  count: z.number(),
  engine: z.string(),
  tokens: z.number(),
  costUsd: z.number().nullable().describe("An estimate. Null when the model's price is unknown."),
});
export type HeldMail = z.infer<typeof heldMailSchema>;

export const MAX_STATUSES_ASKED = 100;

export const importStatusSchema = z.object({
  id: z.string(),
  fate: z.enum(["waiting", "held", "read", "not_a_purchase", "failed"]),
  fateReason: z.string().nullable(),
  summary: z.string().nullable().describe("The purchase that it became, in words"),
  purchaseId: z.string().nullable(),
});
export type ImportStatus = z.infer<typeof importStatusSchema>;

export const rereadOfferSchema = z.object({
  count: z.number().describe("Mails that the built-in reader read, and the model has not"),
  isPaid: z.boolean(),
  costUsd: z.number().nullable().describe("An estimate. Null when the model's price is not known"),
});
export type RereadOffer = z.infer<typeof rereadOfferSchema>;

export const orderOutcomeSchema = z.object({
  orders: z.number().describe("New orders. One that also came by mail is still one purchase"),
  refunds: z.number().describe("New refunds"),
  cancelled: z.number().describe("New orders that were cancelled, and so do not count"),
  updated: z.number().describe("Orders that have shipped or changed since an earlier export"),
  alreadyThere: z.number(),
  skippedCount: z.number(),
  skipped: z
    .array(z.object({ file: z.string(), line: z.number(), reason: z.string() }))
    .describe("The first of them"),
});
export type OrderOutcome = z.infer<typeof orderOutcomeSchema>;

export const orderReportSchema = orderOutcomeSchema.extend({ id: z.string() });
export type OrderReport = z.infer<typeof orderReportSchema>;

export const orderImportSchema = orderReportSchema.extend({ name: z.string(), importedAt: z.iso.datetime() });
export type OrderImport = z.infer<typeof orderImportSchema>;

export const fileImportSchema = z.object({
  id: z.string(),
  name: z.string(),
  status: z.enum(["importing", "imported", "failed"]),
  message: z.string(),
  problems: z.array(z.string()),
  mails: z.number().describe("How many it holds, which an undo lets go of"),
  importedAt: z.iso.datetime(),
});
export type FileImportView = z.infer<typeof fileImportSchema>;

export const importUndoSchema = z.object({
  removed: z.number(),
  kept: z.number().describe("Those that another import holds too"),
});
export type ImportUndo = z.infer<typeof importUndoSchema>;

export const describeRemoval = ({ removed, kept }: ImportUndo, one: string, many?: string): string =>
  `Removed ${countOf(removed, one, many)}.${kept > 0 ? ` Kept ${formatCount(kept)} that also came another way.` : ""}`;

export function describeOrders({
  orders,
  refunds,
  updated,
  alreadyThere,
  cancelled,
  skippedCount,
}: OrderOutcome): string {
  const parts = [
    countOf(orders, "new order"),
    refunds > 0 && countOf(refunds, "refund"),
    updated > 0 && `${formatCount(updated)} updated`,
    alreadyThere > 0 && `${formatCount(alreadyThere)} already there`,
    cancelled > 0 && `${formatCount(cancelled)} cancelled`,
    skippedCount > 0 && `${countOf(skippedCount, "row")} unreadable`,
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}
