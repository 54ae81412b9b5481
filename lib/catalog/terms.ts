import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { decimalSchema } from "@/lib/base/money";

export const cadenceSchema = z.enum(["week", "fortnight", "month", "quarter", "year"]);
export type Cadence = z.infer<typeof cadenceSchema>;

const priceSchema = z.object({ amount: decimalSchema, currency: z.string() });

/** What a document says will happen later. It may be no receipt. */
export const termsSchema = z.object({
  returnBy: daySchema.optional(),
  /** From delivery. 0 for a final sale. */
  returnDays: z.int().optional(),
  refundBy: daySchema.optional(),
  delivered: z.object({ on: daySchema, orderKeys: z.array(z.string()) }).optional(),
  plan: z
    .object({
      /** A receipt only says that the payment repeats. */
      kind: z.enum(["trial", "renewal", "receipt", "ended"]),
      merchant: z.string(),
      chargedOn: daySchema.nullable(),
      price: priceSchema.nullable(),
      cadence: cadenceSchema.nullable(),
    })
    .optional(),
});

export type Terms = z.infer<typeof termsSchema>;
