import { z } from "zod";
import { decimalToMills } from "@/lib/base/money";

const text = z.union([z.string(), z.number()]).transform(String).optional().catch(undefined);
const named = z.object({ name: text }).optional().catch(undefined);
const list = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => [value ?? []].flat(), z.array(item)).catch([]);

const offerSchema = z.object({
  itemOffered: named,
  orderedItem: named,
  price: text,
  orderQuantity: text,
  eligibleQuantity: z.object({ value: text }).optional().catch(undefined),
});

/** The parts of schema.org's Order, Invoice and Reservation types that say what was bought. */
const entitySchema = z.object({
  "@type": z.string().regex(/(?:Order|Invoice|Reservation)$/),
  merchant: named,
  seller: named,
  orderNumber: text,
  reservationNumber: text,
  price: text,
  totalPrice: text,
  priceCurrency: text,
  acceptedOffer: list(offerSchema),
  orderedItem: list(offerSchema),
});

export interface MarkedOrder {
  merchant: string | null;
  orderId: string | null;
  total: { mills: number; currency: string | null } | null;
  items: { name: string; quantity: number; mills: number | null }[];
}

const millsOf = (price: string | undefined) =>
  price && /^\d{1,9}(?:\.\d+)?$/.test(price) ? decimalToMills(price) : null;

function parseJson(script: string): unknown {
  try {
    return JSON.parse(script);
  } catch {
    // Broken markup is common, and the mail can be read without it.
    return null;
  }
}

/** Markup is unseen, so the caller believes only what the mail also prints. */
export function readMarkup(scripts: string[]): MarkedOrder | null {
  const entity = scripts
    .flatMap(parseJson)
    .map((value) => entitySchema.safeParse(value).data)
    .find(Boolean);
  if (!entity) return null;
  const mills = millsOf(entity.totalPrice ?? entity.price);
  return {
    merchant: entity.merchant?.name ?? entity.seller?.name ?? null,
    orderId: entity.orderNumber ?? entity.reservationNumber ?? null,
    total: mills === null ? null : { mills, currency: entity.priceCurrency ?? null },
    items: [...entity.acceptedOffer, ...entity.orderedItem].flatMap((offer) => {
      const name = (offer.itemOffered ?? offer.orderedItem)?.name;
      const quantity = Number(offer.eligibleQuantity?.value ?? offer.orderQuantity);
      return name
        ? { name, quantity: quantity > 0 && quantity < 1000 ? quantity : 1, mills: millsOf(offer.price) }
        : [];
    }),
  };
}
