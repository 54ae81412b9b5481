import { z } from "zod";
import { decimalSchema } from "@/lib/base/money";

export const purchaseItemSchema = z.object({
  name: z.string().min(1),
  price: decimalSchema.nullable().describe("The price of one, in the purchase's currency"),
  quantity: z.number().positive(),
  size: z.string().nullable(),
  color: z.string().nullable(),
  variant: z.string().nullable(),
  notes: z.string().nullable(),
});

export type PurchaseItem = z.infer<typeof purchaseItemSchema>;

export function plainItem(name: string, quantity = 1, price: string | null = null): PurchaseItem {
  return { name, price, quantity, size: null, color: null, variant: null, notes: null };
}

/** An order with more is listed only this far. */
export const MAX_ITEMS = 200;
const ITEMS_CUT = `Only the first ${MAX_ITEMS} items are listed`;

export function withItemsCut<Read extends { emailContext: string; areItemsCut?: boolean }>(
  reading: Read,
): Read {
  if (reading.areItemsCut) return reading;
  return { ...reading, areItemsCut: true, emailContext: `${reading.emailContext} ${ITEMS_CUT}.` };
}
