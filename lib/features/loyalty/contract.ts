import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { brandSchema, normalizeNumber } from "@/lib/catalog/loyalty/programs";

export type { Tactic } from "./plan/next-move";
export { DAYS_UNTIL_ANOTHER_TRY, MAX_QUERIES } from "./scan/budget";

const NO_CONTROL_CHARACTERS = /^\P{Cc}*$/u;

const line = (max: number) =>
  z.string().trim().max(max).regex(NO_CONTROL_CHARACTERS, "Use one line of plain text.");

export const membershipSchema = z.object({
  id: z.string(),
  hotelBrand: brandSchema,
  programName: z.string(),
  membershipNumber: z.string(),
  tier: z.string().nullable(),
  expiresOn: daySchema.nullable(),
  status: z.enum(["confirmed", "review"]),
  confidence: z.number().describe("0 to 100"),
  isPrimary: z.boolean(),
  reviewReason: z.string().nullable(),
  evidence: z.string().nullable().describe("The lines around the number, in the mail it came from"),
  sourceEmailId: z.string().nullable(),
  sourceEmailDate: daySchema.nullable(),
  sourceEmailSubject: z.string().nullable(),
  sourceEmailFrom: z.string().nullable(),
  engine: z.string().nullable().describe("What read it. Null when added by hand"),
  extractedAt: z.iso.datetime(),
  isSample: z.boolean(),
});

export const newMembershipSchema = z.object({
  hotelBrand: brandSchema,
  membershipNumber: z
    .string()
    .max(60)
    .transform(normalizeNumber)
    .pipe(z.string().regex(/^(?=.*\d)[\dA-Z]{4,30}$/, "A membership number has 4 to 30 digits and letters.")),
  tier: line(40).nullish(),
  expiresOn: daySchema.nullish(),
});

export const membershipChangesSchema = newMembershipSchema.partial().extend({
  status: z.enum(["confirmed", "review", "rejected"]).optional(),
  isPrimary: z.boolean().optional(),
});

export const scanRequestSchema = z.object({
  brands: z.array(brandSchema).min(1).max(20).optional().describe("All of them by default"),
  query: line(1000).optional().describe("A search of your own, in Gmail's syntax, run first"),
});

const attemptSchema = z.object({
  query: z.string(),
  attemptedAt: z.iso.datetime(),
  emailsFound: z.number(),
  emailsRead: z.number(),
  membershipsFound: z.number(),
  emailIds: z.array(z.string()),
});

export const brandHistorySchema = z.partialRecord(
  brandSchema,
  z.object({ status: z.enum(["searching", "found", "exhausted"]), attempts: z.array(attemptSchema) }),
);

export const scanSchema = z.object({
  id: z.string(),
  status: z.enum(["running", "done", "stopped", "timed_out", "failed"]),
  brandHistory: brandHistorySchema,
  brands: z.array(brandSchema),
  query: z.string().nullable(),
  engine: z.string(),
  error: z
    .string()
    .nullable()
    .describe("Why it failed or is waiting. When done, a mailbox that it had to pass over"),
  startedAt: z.iso.datetime(),
  finishedAt: z.iso.datetime().nullable(),
  calls: z
    .array(
      z.object({
        id: z.number(),
        brand: brandSchema,
        tool: z.enum(["searchGmail", "readEmail"]),
        input: z.string().describe("The query, or the id of the mail"),
        note: z.string().nullable().describe("The tactic behind a search, or the subject of the mail"),
        found: z.number().describe("Mails for a search, numbers for a read"),
      }),
    )
    .describe("Kept for the latest scan only"),
});

export type Card = z.infer<typeof membershipSchema>;
export type NewCard = z.infer<typeof newMembershipSchema>;
export type CardChanges = z.infer<typeof membershipChangesSchema>;
export type ScanRequest = z.input<typeof scanRequestSchema>;
export type BrandHistory = z.infer<typeof brandHistorySchema>;
export type ScanReport = z.infer<typeof scanSchema>;
