import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { decimalToMills } from "@/lib/base/money";
import { squash, wordsOf } from "@/lib/base/text";
import type { PurchaseItem } from "@/lib/catalog/item";
import { merchantFromName } from "@/lib/catalog/merchants";
import { describe } from "@/lib/readers/receipt/describe";
import { readingSchema } from "@/lib/readers/receipt/reading";
import type { StoredEdits } from "../contract";
import type { ItemEdits } from "./item-edits";

/** A reading whose gaps have been filled from the mail's headers and the user's settings. */
export const filedReadingSchema = readingSchema.extend({
  merchant: z.string(),
  currency: z.string(),
  date: daySchema,
  /** Neither it nor its mail has a date, so `date` is only the day that it was stored. */
  isUndated: z.boolean().optional(),
});
export type FiledReading = z.infer<typeof filedReadingSchema>;

/** One mail about an order. */
export interface OrderMail {
  id: string;
  reading: FiledReading;
  edits: StoredEdits;
  itemEdits?: ItemEdits;
  /** Of the items that are stored for it. */
  itemKeys?: string[];
  /** Sorts mails as they were sent, and is the same whichever arrived first. */
  position: string;
}

/** The shop's own books, once the order is closed. No mail can know better. */
export const isFinal = ({ origin, isEstimate }: FiledReading): boolean => origin === "export" && !isEstimate;

export const orderKeyOf = (orderId: string | null): string | null => squash(orderId ?? "") || null;

export function keysOf({
  kind,
  orderId,
  merchant,
  total,
  earlierTotal,
  currency,
  isForwarded,
  isUnpaid,
  printedAt,
}: FiledReading) {
  const keyOf = (sum: string) => [kind, merchantFromName(merchant).key, sum, currency].join(" ");
  return {
    orderKey: orderKeyOf(orderId),
    sumKey: total && keyOf(total),
    earlierSumKey: earlierTotal ? keyOf(earlierTotal) : null,
    mayRepeat: isForwarded || isUnpaid || printedAt !== undefined,
  };
}

export type Contents = Pick<FiledReading, "total" | "items">;

export function withContents(order: FiledReading, contents: Contents): FiledReading {
  const changed = { ...order, ...contents };
  return contents.items === order.items ? changed : { ...changed, description: describe(changed) };
}

export const costOf = (items: PurchaseItem[]): number =>
  items.reduce((sum, { price, quantity }) => sum + decimalToMills(price ?? "0") * quantity, 0);

const SHARED_WORDS = 0.75;

/** One mail may cut short a name that another gives in full. */
export function isSameItem(a: PurchaseItem, b: PurchaseItem): boolean {
  const [shorter = [], longer = []] = [a, b]
    .map(({ name }) => wordsOf(name))
    .sort((x, y) => x.length - y.length);
  const shared = shorter.filter((word) => longer.some((other) => other.startsWith(word)));
  return shared.length >= shorter.length * SHARED_WORDS;
}

export const itemsMissingFrom = (list: PurchaseItem[], items: PurchaseItem[]): PurchaseItem[] =>
  items.filter((item) => !list.some((other) => isSameItem(item, other)));

/** Both name items, and none in common. */
export function listOtherItems(a: PurchaseItem[], b: PurchaseItem[]): boolean {
  return a.length > 0 && b.length > 0 && itemsMissingFrom(a, b).length === b.length;
}
