import { z } from "zod";
import { groupBy, sumOf } from "@/lib/base/collections";
import { daySchema, isPlausibleDay } from "@/lib/base/dates";
import { currencySchema, decimalSchema, toMinor } from "@/lib/base/money";
import { cadenceSchema } from "@/lib/catalog/terms";

/** These two are put to the user in Needs you, and are neither listed nor sent as alerts. */
export const QUESTION_KINDS = ["data_wanted", "repayment_found"] as const;

/** An alert that fell due longer ago than this interrupts nobody, and Needs you asks about all such at once. */
export const OLD_AFTER_DAYS = 90;

export const kindSchema = z.enum([
  "refund_missing",
  "double_charge",
  "overcharge",
  "charged_after_cancelling",
  "return_window",
  "trial_ending",
  "renewal_coming",
  "price_rose",
  "points_expiring",
  "credit_expiring",
  ...QUESTION_KINDS,
]);

const statusSchema = z.enum(["open", "snoozed", "settled", "dismissed", "closed"]);
const typedDaySchema = daySchema.refine(isPlausibleDay, "Expected a date between 1970 and 2069");
const priceSchema = decimalSchema.refine((amount) => Number(amount) > 0, "Expected more than nothing");

export const messageSchema = z.object({ to: z.string(), subject: z.string(), body: z.string() });

export const alertSchema = z.object({
  id: z.string(),
  kind: kindSchema,
  status: statusSchema,
  text: z.string(),
  evidence: z.array(z.string()),
  nextStep: z.string(),
  amount: decimalSchema.nullable().describe("The sum at stake, which is positive"),
  currency: z.string().nullable(),
  dueDate: daySchema.nullable(),
  raisedOn: daySchema,
  memoryId: z.string().nullable(),
  link: z.string().nullable().describe("The page that shows what it is about"),
  message: messageSchema.nullable().describe("A draft to the shop. Keepsake never sends it"),
  recovered: decimalSchema.nullable().describe("What has arrived since it was raised"),
});

export const answerSchema = z.object({
  status: statusSchema.exclude(["closed"]).describe("Open takes an answer back"),
  until: typedDaySchema
    .optional()
    .describe("When a snooze ends. Without it, in a week, or the day before it is due"),
});

export const settingsSchema = z.object({
  returnThreshold: decimalSchema.refine((amount) => Number(amount) >= 0, "Expected no less than nothing"),
});

const deadlineSchema = z
  .object({
    day: daySchema,
    source: z.enum(["you", "receipt", "estimate"]),
  })
  .nullable();

const itemDatesSchema = z.object({
  key: z.string(),
  name: z.string(),
  returnBy: deadlineSchema,
  warrantyUntil: deadlineSchema,
  returnedOn: daySchema.nullable(),
});

export const purchaseDatesSchema = z.object({
  items: z.array(itemDatesSchema),
  shopDays: z.int().nullable().describe("Your correction of this shop's return window"),
});

export const datesChangesSchema = z.strictObject({
  items: z
    .array(
      z.strictObject({
        key: z.string(),
        returnBy: typedDaySchema.nullish(),
        warrantyUntil: typedDaySchema.nullish(),
        returnedOn: typedDaySchema.nullish().describe("Starts the watch for its refund"),
      }),
    )
    .max(200)
    .default([]),
  shopDays: z.int().min(0).max(365).nullish(),
});

export const subscriptionSchema = z.object({
  id: z.string(),
  merchant: z.string(),
  amount: decimalSchema.describe("The latest regular price"),
  currency: z.string(),
  cadence: cadenceSchema,
  nextDate: daySchema,
  status: z.enum(["current", "cancelled", "not_one"]),
  isBill: z.boolean(),
  varies: z.boolean(),
  isAdded: z.boolean(),
  cancelledOn: daySchema.nullable(),
  yearly: decimalSchema.describe("What it comes to in a year"),
  prices: z.array(z.object({ since: daySchema, amount: decimalSchema })).describe("Oldest first"),
});

export const newSubscriptionSchema = z.object({
  merchant: z.string().trim().min(1).max(60),
  amount: priceSchema,
  currency: currencySchema.optional(),
  cadence: cadenceSchema,
  nextDate: typedDaySchema,
});

export const subscriptionChangesSchema = z.object({
  status: subscriptionSchema.shape.status.describe("Saying that one which you added is not one removes it"),
  cancelledOn: typedDaySchema.optional().describe("Today, unless it is given"),
});

export type AlertKind = z.infer<typeof kindSchema>;
export type Alert = z.infer<typeof alertSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type ItemDates = z.infer<typeof itemDatesSchema>;
export type PurchaseDates = z.infer<typeof purchaseDatesSchema>;
export type DatesChanges = z.input<typeof datesChangesSchema>;
export type Subscription = z.infer<typeof subscriptionSchema>;
export type NewSubscription = z.infer<typeof newSubscriptionSchema>;
export type SubscriptionChanges = z.infer<typeof subscriptionChangesSchema>;

/** The price before the latest, if that was lower. */
export function roseFrom({ prices }: Pick<Subscription, "prices">): string | null {
  const [before, latest] = prices.slice(-2);
  return before && latest && Number(latest.amount) > Number(before.amount) ? before.amount : null;
}

/** What these plans come to, in minor units of each currency. */
export function costsOf(plans: Subscription[]) {
  return [...groupBy(plans, ({ currency }) => currency)].map(([currency, own]) => {
    const yearly = sumOf(own.map((plan) => toMinor(plan.yearly, currency)));
    return { currency, yearly, monthly: Math.round(yearly / 12) };
  });
}
