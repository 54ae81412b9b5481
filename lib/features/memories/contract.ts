import { z } from "zod";
import { daySchema, isPlausibleDay } from "@/lib/base/dates";
import { currencySchema, decimalSchema } from "@/lib/base/money";
import { squash } from "@/lib/base/text";
import { MAX_ITEMS, purchaseItemSchema } from "@/lib/catalog/item";
import { categoryKeySchema } from "@/lib/catalog/user-categories";

export { REFUND_DUE, REFUND_GRACE } from "./reconcile/windows";
export { stageOf, stageSchema } from "./stage";

export const PILE_LABELS = { need: "Need", want: "Want", cut: "Cut" } as const;

export const pileSchema = z.enum(["need", "want", "cut"]);

export const LONGEST_TAG = 40;
export const LONGEST_CATEGORY_NAME = 40;

const tagSchema = z.string().trim().toLowerCase().min(1).max(LONGEST_TAG);

/** As a filter or a group's key: no tag, or no bank account. */
export const NONE = "-";

export const GROUPINGS = ["category", "merchant", "month", "account", "tag", "pile"] as const;
export type Grouping = (typeof GROUPINGS)[number];

export const MOST_EDITED_AT_ONCE = 1000;

const sizeSchema = z.string().regex(/^\d{1,12}(\.\d{1,4})?$/, "Expected an amount, such as 12.50");

export const filtersSchema = z.object({
  from: daySchema.optional(),
  to: daySchema.optional(),
  category: categoryKeySchema.optional(),
  pile: z.enum([...pileSchema.options, "unsorted"]).optional(),
  merchant: z.string().max(200).optional(),
  currency: currencySchema.optional(),
  account: z.string().max(100).optional().describe(`A bank account's id, or ${NONE} for none`),
  tag: tagSchema.optional().describe(`${NONE} for none`),
  min: sizeSchema.optional().describe("The smallest amount"),
  max: sizeSchema.optional(),
  q: z
    .string()
    .max(200)
    .optional()
    .describe("Finds by word, amount or order number, then adds the closest in meaning to the last page"),
});

export const incomeFiltersSchema = filtersSchema.pick({
  from: true,
  to: true,
  account: true,
  currency: true,
});

const shareSchema = z.object({ category: categoryKeySchema, amount: decimalSchema });

export const memorySchema = z.object({
  id: z.string(),
  description: z.string(),
  merchant: z.string(),
  date: daySchema,
  amount: decimalSchema.describe("Positive for spending, negative for a refund"),
  currency: z.string(),
  category: categoryKeySchema.describe("The main one, if it has several"),
  shares: z.array(shareSchema).describe("The amount, by category"),
  pile: pileSchema.nullable(),
  tags: z.array(z.string()),
  note: z.string().nullable(),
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
  parts: z
    .array(shareSchema.extend({ key: z.string().nullable(), name: z.string().nullable() }))
    .describe("The amount by item, with tax, shipping and discounts shared out; or as you split it"),
  isSplit: z.boolean(),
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
  category: categoryKeySchema.nullish().describe("For this memory alone"),
  merchantCategory: categoryKeySchema.nullish().describe("For every memory of this merchant, now and later"),
  date: daySchema.refine(isPlausibleDay, "Expected a date between 1970 and 2069").nullish(),
  note: z.string().trim().min(1).max(2000).nullish(),
  tags: z
    .array(
      z.object({
        name: tagSchema.refine((name) => name !== NONE, "A tag needs a letter or a digit"),
        isOn: z.boolean().nullable().describe("Null leaves it to your standing choices"),
      }),
    )
    .max(20)
    .optional()
    .describe("Tags that are not named stay as they are"),
  items: z
    .array(z.object({ key: z.string().max(1000), category: categoryKeySchema.nullable() }))
    .max(MAX_ITEMS)
    .optional()
    .describe("Categories for single items, by the keys in `parts`"),
  split: z.array(shareSchema).min(2).max(20).nullish().describe("The amounts must add up to the memory's"),
});

export const editsSchema = z
  .array(z.object({ ids: z.array(z.string()).min(1), changes: memoryChangesSchema }))
  .refine(
    (edits) => edits.flatMap(({ ids }) => ids).length <= MOST_EDITED_AT_ONCE,
    `At most ${MOST_EDITED_AT_ONCE} memories can be changed at once`,
  );

const typedSchema = (most: number) =>
  z
    .string()
    .trim()
    .max(most)
    .refine((text) => squash(text) !== "", "Expected a letter or a digit");

const categoryNameSchema = typedSchema(LONGEST_CATEGORY_NAME);

export const newCategorySchema = z.object({ name: categoryNameSchema });

export const categoryChangesSchema = z.strictObject({
  name: categoryNameSchema.optional(),
  isHidden: z.boolean().optional(),
  mergedInto: categoryKeySchema.nullish().describe("Null takes a merge back"),
});

const choiceFields = z.object({
  when: z.strictObject({
    merchant: typedSchema(200).nullish(),
    text: typedSchema(200).nullish().describe("In the bank's text, the merchant's name or an item's"),
    accountId: z.string().max(100).nullish(),
    minAmount: sizeSchema.nullish(),
    maxAmount: sizeSchema.nullish(),
  }),
  set: z.strictObject({
    name: typedSchema(60).nullish().describe("Another merchant's name merges the two"),
    category: categoryKeySchema.nullish(),
    tag: tagSchema.pipe(typedSchema(LONGEST_TAG)).nullish(),
    pile: pileSchema.nullish(),
    isUncounted: z.boolean().optional(),
  }),
});

export const newChoiceSchema = choiceFields
  .refine(({ when }) => Object.values(when).some(Boolean), "Say when the choice holds")
  .refine(({ set }) => Object.values(set).some(Boolean), "Say what the choice sets")
  .refine(
    ({ when }) => !when.minAmount || !when.maxAmount || Number(when.minAmount) <= Number(when.maxAmount),
    "The smallest amount is above the largest",
  );

export const choiceSchema = choiceFields.extend({ id: z.string() });

export const choicePreviewSchema = z.object({
  matched: z.int(),
  changed: z.int().describe("The others are so already, or were edited by hand"),
  examples: z.array(memorySchema),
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
  reason: z.enum([
    "income",
    "transfer",
    "card_payment",
    "household",
    "repeat",
    "not_spending",
    "standing",
    "deleted",
  ]),
});

export const newDebtSchema = z.object({
  memoryId: z.string(),
  debtor: typedSchema(60).describe("A person, an employer or an insurer"),
  amount: sizeSchema.optional().describe("Without it, all of the memory that is not owed yet"),
});

export const debtSchema = z.object({
  id: z.string(),
  memoryId: z.string(),
  description: z.string(),
  date: daySchema,
  debtor: z.string(),
  amount: decimalSchema,
  open: decimalSchema.describe("What is not paid back yet"),
  currency: z.string(),
  paymentIds: z.array(z.string()),
});

export type Debt = z.infer<typeof debtSchema>;

export interface UnknownMerchant {
  merchant: string;
  /** One of its memories, on which the merchant's category can be set. */
  memoryId: string;
  descriptor: string | null;
  amount: string;
  currency: string;
  count: number;
  /** Set for a payment that names no shop, which is settled alone. */
  paidOn: string | null;
}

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
export type Edits = z.infer<typeof editsSchema>;
export type CategoryChanges = z.infer<typeof categoryChangesSchema>;
export type NewChoice = z.infer<typeof newChoiceSchema>;
export type Choice = z.infer<typeof choiceSchema>;
export type ChoicePreview = z.infer<typeof choicePreviewSchema>;
export type IncomeFilters = z.infer<typeof incomeFiltersSchema>;
