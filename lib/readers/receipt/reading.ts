import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { decimalSchema } from "@/lib/base/money";
import { categorySchema } from "@/lib/catalog/categories";
import { purchaseItemSchema } from "@/lib/catalog/item";

/** From here up a reading counts unasked. Below it, the purchase waits for review. */
export const SURE = 0.8;

/** `paidWith`, for notes and coins. */
export const CASH = "Cash";

export const originSchema = z.enum(["paper", "hand", "export"]);

/** A part of an order that is sent, and so charged, by itself. */
export const shipmentSchema = z.object({
  date: daySchema,
  minor: z.int(),
  /** A gift card paid some of it, so the charge is less by an amount that is not stated. */
  isPartlyCredit: z.boolean(),
  items: z.array(purchaseItemSchema.pick({ name: true, quantity: true })),
});
export type Shipment = z.infer<typeof shipmentSchema>;

/** What one mail says about a purchase. Both engines give this, and it is stored as it is. */
export const readingSchema = z.object({
  kind: z.enum(["purchase", "refund", "cancellation"]),
  merchant: z.string().nullable(),
  total: decimalSchema.nullable(),
  /** The part of the total that a gift card, rewards or store credit paid, or that a refund puts on one. */
  paidFromCredit: decimalSchema.nullable(),
  /** The part of the total that is shipping, fees and tips, where the mail shows it. */
  fees: decimalSchema.optional(),
  currency: z.string().nullable(),
  date: daySchema.nullable(),
  orderId: z.string().nullable(),
  items: z.array(purchaseItemSchema),
  description: z.string(),
  /** Only a model gives one. */
  category: categorySchema.optional(),
  emailContext: z.string(),
  processor: z.string().nullable(),
  /** The wallet, app store or card that paid. */
  paidWith: z.string().nullable().default(null),
  /** None for what a shop sent. */
  origin: originSchema.optional(),
  /** The time on a till's receipt, which tells two photos of one receipt from two receipts. */
  printedAt: z.string().optional(),
  /** Hotels, branches and sellers that are named besides the merchant. */
  otherNames: z.array(z.string()).default([]),
  deliveryDate: daySchema.nullable().default(null),
  /** The order has more items than are listed. */
  areItemsCut: z.boolean().optional(),
  isShipped: z.boolean(),
  /** Only an order history states them. */
  shipments: z.array(shipmentSchema).optional(),
  /** Restates an order after a change, so that its total replaces the earlier one. */
  isUpdate: z.boolean(),
  /** The sum that this total replaces, where the mail repeats it. */
  earlierTotal: decimalSchema.optional(),
  /** The total is provisional, so that a later mail's replaces it. */
  isEstimate: z.boolean().optional(),
  /** A cancellation of some of an order's items. */
  isPartial: z.boolean().optional(),
  /** The opening lines of a cancellation with no order number, which may name what was ordered. */
  mentions: z.array(z.string()).optional(),
  /** A bill that asks for payment, which a second mail may then confirm. */
  isUnpaid: z.boolean(),
  isForwarded: z.boolean(),
  payLater: z.boolean(),
  stayFrom: daySchema.nullable(),
  stayUntil: daySchema.nullable(),
  confidence: z.number().min(0).max(1),
  /** Why the reader is unsure, in words for the user. */
  doubt: z.string().nullable(),
});

export type Reading = z.infer<typeof readingSchema>;

/** What holds for anything bought over a counter, and for any other reading that says no more. */
export const plainFacts = (origin: z.infer<typeof originSchema>) => ({
  origin,
  paidFromCredit: null,
  orderId: null,
  processor: null,
  otherNames: [],
  deliveryDate: null,
  isShipped: false,
  isUpdate: false,
  isUnpaid: false,
  isForwarded: false,
  payLater: false,
  stayFrom: null,
  stayUntil: null,
});

export interface NotAPurchase {
  kind: "none";
  /** What the mail is instead, in words for the user. */
  reason: string;
}

export const notAPurchase = (reason: string): NotAPurchase => ({ kind: "none", reason });

/** What is known about the person whose mail is read. */
export interface ReaderSettings {
  currency: string;
  timeZone: string;
}
