import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { currencySchema, decimalSchema } from "@/lib/base/money";
import { categorySchema } from "@/lib/catalog/categories";
import { purchaseItemSchema } from "@/lib/catalog/item";

export type { Recurring } from "./recurring";
export { stageOf, stageSchema } from "./stage";

export const PILE_LABELS = { need: "Need", want: "Want", cut: "Cut" } as const;

export const pileSchema = z.enum(["need", "want", "cut"]);

export const filtersSchema = z.object({
  from: daySchema.optional(),
  to: daySchema.optional(),
  category: categorySchema.optional(),
  pile: z.enum([...pileSchema.options, "unsorted"]).optional(),
  merchant: z.string().max(200).optional(),
  currency: currencySchema.optional(),
  account: z.string().max(100).optional().describe("A bank account's id"),
  q: z
    .string()
    .max(200)
    .optional()
    .describe("Finds by word, then adds the closest in meaning to the last page"),
});

export const memorySchema = z.object({
  id: z.string(),
  description: z.string(),
  merchant: z.string(),
  date: daySchema,
  amount: decimalSchema.describe("Positive for spending, negative for a refund"),
  currency: z.string(),
  category: categorySchema,
  pile: pileSchema.nullable(),
  purchaseId: z.string().nullable(),
  transactionId: z.string().nullable(),
  descriptor: z.string().nullable().describe("The bank's own text"),
  account: z.object({ id: z.string(), name: z.string() }).nullable().describe("Null without a bank row"),
  basis: z.string().describe("How it came to be: charge, receipt, remainder, exact, tip, shipment and so on"),
  isPending: z.boolean(),
  engine: z.string(),
  foundByMeaning: z.literal(true).optional(),
});

export const memoryDetailSchema = memorySchema.extend({
  reasons: z.array(z.string()).describe("Why its receipt and its charge belong together"),
  purchaseIds: z.array(z.string()).describe("Every receipt that it stands for"),
  refundOfId: z.string().nullable(),
  charge: z.object({ date: daySchema, account: z.string() }).nullable(),
  receipt: z
    .object({
      items: z.array(purchaseItemSchema),
      currency: z.string(),
      story: z.string(),
      orderId: z.string().nullable(),
      subject: z.string(),
      sender: z.string(),
    })
    .nullable(),
});

export const memoryChangesSchema = z.strictObject({
  description: z.string().trim().min(1).max(200).nullish().describe("Null goes back to Keepsake's own"),
  pile: pileSchema.nullish(),
  category: categorySchema.nullish().describe("For this memory alone"),
  merchantCategory: categorySchema.nullish().describe("For every memory of this merchant, now and later"),
});

export const rulingSchema = z.object({
  ruling: z
    .enum(["spending", "not_spending", "deleted"])
    .nullable()
    .describe("Null lets Keepsake decide again"),
});

const pairSchema = z.object({ purchaseId: z.string(), transactionId: z.string() });

export const pairChoiceSchema = z.object({
  pairs: z.array(pairSchema).min(1).max(100),
  linked: z.boolean().nullable().describe("Null takes back an earlier answer"),
});

const sideSchema = z.object({
  text: z.string(),
  date: daySchema,
  amount: decimalSchema.nullable(),
  currency: z.string(),
});

export const linkOptionSchema = pairSchema.extend(sideSchema.shape);

export const doubtfulMatchSchema = sideSchema.extend({
  purchaseId: z.string(),
  merchant: z.string(),
  charges: z.array(sideSchema.extend({ transactionId: z.string(), reasons: z.array(z.string()) })),
});

export const personSchema = z.object({
  name: z.string(),
  isHousehold: z.boolean().nullable().describe("Null until you say"),
  sent: z
    .array(z.object({ amount: decimalSchema, currency: z.string(), count: z.int() }))
    .describe("What counts as spent"),
});

export const peopleChoiceSchema = z.object({
  names: z.array(z.string().trim().min(1).max(100)).min(1).max(200),
  isHousehold: z
    .boolean()
    .nullable()
    .describe("Transfers to you or your household are not spending. Null takes an answer back"),
});

export const uncountedSchema = sideSchema.extend({
  id: z.string().describe("A bank row's, or a deleted receipt's"),
  reason: z.enum(["income", "transfer", "card_payment", "household", "repeat", "not_spending", "deleted"]),
});

export type Pile = z.infer<typeof pileSchema>;
export type Filters = z.infer<typeof filtersSchema>;
export type MemoryView = z.infer<typeof memorySchema>;
export type MemoryDetail = z.infer<typeof memoryDetailSchema>;
export type MemoryChanges = z.infer<typeof memoryChangesSchema>;
export type Counting = z.infer<typeof rulingSchema>["ruling"];
export type PairChoice = z.infer<typeof pairChoiceSchema>;
export type LinkOption = z.infer<typeof linkOptionSchema>;
export type DoubtfulMatch = z.infer<typeof doubtfulMatchSchema>;
export type Uncounted = z.infer<typeof uncountedSchema>;
export type Person = z.infer<typeof personSchema>;
export type PeopleChoice = z.infer<typeof peopleChoiceSchema>;
