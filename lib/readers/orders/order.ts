import { z } from "zod";
import { sumOf } from "@/lib/base/collections";
import { daySchema } from "@/lib/base/dates";

/** An instant, or only a day. Which day an instant falls on depends on the user's time zone. */
const momentSchema = z.union([daySchema, z.iso.datetime()]);

const lineSchema = z.object({
  asin: z.string(),
  name: z.string().nullable(),
  /** Zero for an item that was dropped from the order. */
  quantity: z.number().min(0),
  priceMinor: z.int().nullable(),
  /** With its tax, shipping and discounts. */
  totalMinor: z.int(),
  shippedAt: momentSchema.nullable(),
  /** How much of it a gift card paid. The export does not say how large a part is. */
  fromCredit: z.enum(["none", "part", "all"]),
});

/** An order or a refund in a shop's export. It is all that is stored, and has no place for an address or a gift message. */
export const exportedOrderSchema = z.object({
  /** The same in every export, in either layout. */
  key: z.string(),
  kind: z.enum(["purchase", "refund", "cancellation"]),
  orderId: z.string(),
  merchant: z.string(),
  currency: z.string(),
  at: momentSchema,
  /** Its amounts will not change. */
  isSettled: z.boolean(),
  paidWith: z.string().nullable(),
  lines: z.array(lineSchema),
});

export type ExportedOrder = z.infer<typeof exportedOrderSchema>;
export type OrderLine = z.infer<typeof lineSchema>;

export const encodeOrder = (order: ExportedOrder): Uint8Array<ArrayBuffer> =>
  new TextEncoder().encode(JSON.stringify(exportedOrderSchema.parse(order)));

export const decodeOrder = (raw: Uint8Array): ExportedOrder =>
  exportedOrderSchema.parse(JSON.parse(new TextDecoder().decode(raw)));

export const totalOf = (lines: OrderLine[]): number => sumOf(lines.map(({ totalMinor }) => totalMinor));
