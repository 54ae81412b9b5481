import { z } from "zod";
import { daySchema } from "@/lib/base/dates";

export const MAX_BALANCE = 99_999_999;

export const creditSchema = z.object({
  name: z.string().describe("A free night, a voucher or a travel credit, with its sum if the mail gave one"),
  expiresOn: daySchema,
});

/** What one mail says about the points of one account. */
export const reportSchema = z.object({
  /** The account's number, or the end of it. Null when the mail shows neither. */
  ending: z.string().nullable(),
  balance: z.int().min(0).max(MAX_BALANCE).nullable(),
  expiresOn: daySchema.nullable(),
  /** The last day on which points were earned or spent. */
  activeOn: daySchema.nullable(),
  credits: z.array(creditSchema),
});

export type Credit = z.infer<typeof creditSchema>;
export type Report = z.infer<typeof reportSchema>;
