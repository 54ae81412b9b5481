import { z } from "zod";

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
});
export type ImportStatus = z.infer<typeof importStatusSchema>;

export const rereadOfferSchema = z.object({
  count: z.number().describe("Mails that the built-in reader read, and the model has not"),
  isPaid: z.boolean(),
  costUsd: z.number().nullable().describe("An estimate. Null when the model's price is not known"),
});
export type RereadOffer = z.infer<typeof rereadOfferSchema>;
