import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { KINDS } from "@/lib/catalog/loyalty/program";
import { brandSchema, brandsOfKinds, normalizeNumber } from "@/lib/catalog/loyalty/programs";
import { creditSchema, MAX_BALANCE } from "@/lib/readers/loyalty/report";

export type { Tactic } from "./plan/tactics";
export { DAYS_UNTIL_ANOTHER_TRY, MAX_QUERIES } from "./scan/budget";

const NO_CONTROL_CHARACTERS = /^\P{Cc}*$/u;

const BALANCE_HINT = "A balance is a whole number of up to eight digits.";

const line = (max: number) =>
  z.string().trim().max(max).regex(NO_CONTROL_CHARACTERS, "Use one line of plain text.");

export const cardKindSchema = z.enum([...KINDS, "other"]);

const pointsSchema = z.object({
  balance: z.int().nullable(),
  balanceUnit: z.string(),
  balanceDate: daySchema.nullable(),
  isBalanceTyped: z.boolean(),
  balanceSourceEmailId: z.string().nullable(),
  balanceSourceSubject: z.string().nullable(),
  newerBalance: z
    .object({ balance: z.int(), date: daySchema })
    .nullable()
    .describe("What a mail has said since you typed the balance"),
  pointsExpireOn: daySchema.nullable(),
  pointsExpirySource: z
    .enum(["you", "mail", "estimate"])
    .nullable()
    .describe("An estimate is the earliest possible day"),
  lastActivityOn: daySchema.nullable(),
  credits: z.array(creditSchema),
});

export const membershipSchema = z.object({
  id: z.string(),
  kind: cardKindSchema,
  brand: z.string(),
  hotelBrand: z.string().nullable().describe("The brand again, for a hotel"),
  programName: z.string(),
  membershipNumber: z.string(),
  tier: z.string().nullable(),
  expiresOn: daySchema.nullable().describe("Of the tier or the card"),
  ...pointsSchema.shape,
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

const typedFieldsSchema = z.object({
  brand: line(40).min(1, "Name the program.").optional().describe("One of the catalog's, or any other name"),
  hotelBrand: z
    .enum(brandsOfKinds(["hotel"]))
    .nullish()
    .describe("In place of brand"),
  kind: cardKindSchema.optional().describe("For a program that the catalog lacks"),
  membershipNumber: z
    .string()
    .max(60)
    .transform(normalizeNumber)
    .pipe(z.string().regex(/^(?=.*\d)[\dA-Z]{4,30}$/, "A membership number has 4 to 30 digits and letters.")),
  tier: line(40).nullish(),
  expiresOn: daySchema.nullish(),
  balance: z
    .int(BALANCE_HINT)
    .min(0, BALANCE_HINT)
    .max(MAX_BALANCE, BALANCE_HINT)
    .nullish()
    .describe("Null goes back to what mail says"),
  pointsExpireOn: daySchema.nullish().describe("Null goes back to what mail says"),
});

export const newMembershipSchema = typedFieldsSchema.refine(({ brand, hotelBrand }) => brand ?? hotelBrand, {
  path: ["brand"],
  message: "Name the program.",
});

export const membershipChangesSchema = typedFieldsSchema.partial().extend({
  status: z.enum(["confirmed", "review", "rejected"]).optional(),
  isPrimary: z.boolean().optional(),
});

export const scanRequestSchema = z.object({
  kinds: z.array(z.enum(KINDS)).min(1).max(20).optional().describe("Hotels by default"),
  brands: z.array(brandSchema).min(1).max(100).optional().describe("In place of kinds"),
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
  found: z
    .object({ confirmed: z.int(), review: z.int(), deleted: z.int() })
    .describe("The numbers that the latest scan saw, by what has become of them"),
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
export type CardKind = Card["kind"];
export type Points = z.infer<typeof pointsSchema>;
export type NewCard = z.infer<typeof newMembershipSchema>;
export type CardChanges = z.infer<typeof membershipChangesSchema>;
export type ScanRequest = z.input<typeof scanRequestSchema>;
export type BrandHistory = z.infer<typeof brandHistorySchema>;
export type ScanReport = z.infer<typeof scanSchema>;
