import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { cadenceSchema } from "@/lib/catalog/terms";
import { kindSchema, messageSchema } from "./contract";

const planSchema = z.object({
  merchant: z.string(),
  minor: z.int(),
  currency: z.string(),
  cadence: cadenceSchema,
});

export type NamedPlan = z.infer<typeof planSchema>;

export const findingSchema = z.object({
  key: z.string(),
  kind: kindSchema,
  text: z.string(),
  evidence: z.array(z.string()),
  nextStep: z.string(),
  stake: z.object({ minor: z.int(), currency: z.string() }).nullable(),
  dueDate: daySchema.nullable(),
  /** The first is shown. A credit for any of them is money got back. */
  memoryIds: z.array(z.string()),
  purchaseId: z.string().nullish(),
  documentId: z.string().nullish(),
  /** For what is neither a memory, a purchase nor a mail. */
  link: z.string().optional(),
  message: messageSchema.optional(),
  /** What settling it means besides: that a refund came another way, that a payment pays a debt, or that a plan was cancelled. */
  onSettled: z
    .union([
      z.object({ countRefund: z.string() }),
      z.object({ debtId: z.string(), paymentId: z.string() }),
      z.object({ cancel: planSchema }),
    ])
    .optional(),
});

/** An alert as the records give it, before it is stored or answered. */
export type Finding = z.infer<typeof findingSchema>;
