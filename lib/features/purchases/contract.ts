import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { currencySchema, decimalSchema } from "@/lib/base/money";
import { MAX_ITEMS, purchaseItemSchema } from "@/lib/catalog/item";
import { originSchema } from "@/lib/readers/receipt/reading";

export interface PurchaseRef {
  userId: string;
  purchaseId: string;
}

const kindSchema = z.enum(["purchase", "refund"]);

export const purchaseSchema = z.object({
  id: z.string(),
  kind: kindSchema,
  status: z
    .enum(["active", "review", "cancelled", "deleted"])
    .describe("`review` counts once you or a charge confirm it. `deleted` is listed only when asked for"),
  merchant: z.string(),
  amount: decimalSchema.nullable().describe("Positive for refunds too. Null when the mail states no total"),
  paidFromCredit: decimalSchema
    .nullable()
    .describe(
      "The part of `amount` that a gift card, rewards or store credit paid, or that a refund put on one",
    ),
  currency: z.string(),
  date: daySchema,
  orderId: z.string().nullable(),
  items: z.array(purchaseItemSchema.extend({ id: z.string() })),
  paidWith: z.string().nullable().describe("The wallet, app store or card that paid, or `Cash`"),
  origin: originSchema
    .nullable()
    .describe("`paper` is a picture or a PDF, and `export` an order history. Null for what a shop sent"),
  processor: z.string().nullable().describe("The payment service whose receipt this is"),
  deliveryDate: daySchema.nullable(),
  description: z.string(),
  emailContext: z.string(),
  confidence: z.number(),
  doubt: z.string().nullable().describe("Why it waits for review"),
  payLater: z.boolean(),
  engine: z.string(),
  isEdited: z.boolean(),
  emailId: z.string(),
});
export type Purchase = z.infer<typeof purchaseSchema>;

export const purchaseFilterSchema = z.object({
  q: z
    .string()
    .trim()
    .max(200)
    .optional()
    .describe("Words in the merchant, order number, description or items"),
  kind: kindSchema.optional(),
  status: purchaseSchema.shape.status.optional(),
});
export type PurchaseFilter = z.infer<typeof purchaseFilterSchema>;

const typed = (maxLength: number) => z.string().trim().min(1, "This cannot be empty").max(maxLength);
/** Far enough below the longest decimal that rounding cannot pass it. */
const MAX_TYPED_AMOUNT = 1e11;
const amountSchema = decimalSchema
  .refine((amount) => !amount.startsWith("-"), "Give the amount without a sign")
  .refine((amount) => Number(amount) < MAX_TYPED_AMOUNT, "That amount is too large");

const typedDaySchema = daySchema.refine(
  (day) => day >= "1970" && day < "2200",
  "Expected a date from 1970 on",
);

export const newPurchaseSchema = z.strictObject({
  amount: amountSchema.refine((amount) => Number(amount) > 0, "The amount must be above zero"),
  words: typed(120).describe('What, and where: "Flowers at the market"'),
  paidInCash: z.boolean().default(false),
  currency: currencySchema.optional().describe("Yours by default"),
  date: typedDaySchema.optional().describe("Today by default"),
  key: typed(100).optional().describe("Requests with one key add one purchase"),
});
export type NewPurchase = z.infer<typeof newPurchaseSchema>;

const typedItemSchema = z.object({
  id: z.string().optional().describe("Of the item that this one corrects"),
  name: typed(600),
  price: amountSchema.nullable().default(null),
  quantity: z.number().positive().max(100_000).default(1),
  size: typed(300).nullable().default(null),
  color: typed(300).nullable().default(null),
  variant: typed(300).nullable().default(null),
  notes: typed(300).nullable().default(null),
});

/** What the user says about a purchase. It is kept apart from the reading, so that reading again loses none of it. */
export const editsSchema = z
  .strictObject({
    kind: kindSchema,
    merchant: typed(120),
    amount: amountSchema,
    currency: currencySchema,
    date: typedDaySchema,
    orderId: typed(60).nullable(),
    description: typed(200),
    items: z.array(typedItemSchema).max(MAX_ITEMS),
    paidInCash: z.boolean().describe("Cash comes off earlier withdrawals, and is matched to no charge"),
    confirmed: z.boolean().describe("Counts a purchase that waits for review"),
    deleted: z.boolean().describe("False brings a deleted purchase back"),
  })
  .partial();
export type Edits = z.infer<typeof editsSchema>;

/** Edits of items are stored apart. */
export const storedEditsSchema = editsSchema
  .omit({ items: true })
  .extend({ describedAt: z.iso.datetime().optional() });
export type StoredEdits = z.infer<typeof storedEditsSchema>;

export const sourceSchema = z.object({
  id: z.string(),
  subject: z.string(),
  from: z.string(),
  sentAt: z.iso.datetime(),
  fate: z.enum(["waiting", "held", "read", "not_a_purchase", "failed"]),
  reason: z.string().nullable(),
  summary: z.string().nullable().describe("The purchase that it became, in words"),
  purchaseId: z.string().nullable(),
});
export type SourceView = z.infer<typeof sourceSchema>;

export const purchaseDetailSchema = purchaseSchema.extend({
  mails: z.array(sourceSchema).describe("Every mail about this order"),
});
export type PurchaseDetail = z.infer<typeof purchaseDetailSchema>;
