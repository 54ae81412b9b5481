import { sumOf } from "@/lib/base/collections";
import { toMinor } from "@/lib/base/money";
import type { PurchaseItem } from "@/lib/catalog/item";
import type { Receipt } from "./types";

type Order<Item = PurchaseItem> = Pick<Receipt, "currency" | "minor"> &
  Partial<Pick<Receipt, "shipments">> & { items: Item[] };

const MOST_UNITS_TO_COMBINE = 10;
/** Tax, postage and discounts, as a share of the items' prices. */
const LARGEST_EXTRAS = 0.4;
const PRICE_SLACK = 0.03;
/** Tax is rounded anew for each parcel. */
const ROUNDING_MINOR = 2;

interface Parcel<Item> {
  items: Item[];
  price: number;
}

/** Whether the receipt prices every item, and they about make its total. */
export function isItemised({ items, currency, minor }: Order): boolean {
  const units = sumOf(items.map(({ quantity }) => Math.ceil(quantity)));
  if (units === 0 || units > MOST_UNITS_TO_COMBINE || items.some(({ price }) => price === null)) return false;
  const cost = sumOf(
    items.map(({ price, quantity }) => toMinor(price ?? "0", currency) * Math.ceil(quantity)),
  );
  return Math.abs((minor ?? 0) / cost - 1) <= LARGEST_EXTRAS;
}

/** Every choice of units, from none to all. */
function parcelsOf<Item extends PurchaseItem>({ items, currency }: Order<Item>): Parcel<Item>[] {
  let parcels: Parcel<Item>[] = [{ items: [], price: 0 }];
  for (const item of items) {
    const price = toMinor(item.price ?? "0", currency);
    const quantities = Array.from({ length: Math.ceil(item.quantity) }, (_, index) => index + 1);
    const larger = quantities.flatMap((quantity) =>
      parcels.map((parcel) => ({
        items: [...parcel.items, { ...item, quantity }],
        price: parcel.price + price * quantity,
      })),
    );
    parcels = [...parcels, ...larger];
  }
  return parcels;
}

/** The parts that an itemised order could be sent in, and which of them cost a sum with their share of tax and postage. */
export function splitsOf<Item extends PurchaseItem>(order: Order<Item>) {
  const all = isItemised(order) ? parcelsOf(order) : [];
  const [total, goods] = [order.minor ?? 0, all.at(-1)?.price ?? 0];
  const parts = all.slice(1, -1);
  const costing = (paid: number) =>
    parts.filter(({ price }) => Math.abs((price * total) / goods - paid) <= ROUNDING_MINOR);
  return { parts, extras: total - goods, costing };
}

/**
 * The parts of an order that could cost `paid`: those that do with their own share of the tax and postage,
 * or failing that, with anything from none to all of it.
 */
export function parcelsCosting<Item extends PurchaseItem>(paid: number, order: Order<Item>): Parcel<Item>[] {
  const { parts, extras, costing } = splitsOf(order);
  const proportional = costing(paid);
  if (proportional.length > 0) return proportional;
  return parts.filter(({ price }) => {
    const withExtras = price + extras;
    return (
      paid >= Math.min(price, withExtras) * (1 - PRICE_SLACK) &&
      paid <= Math.max(price, withExtras) * (1 + PRICE_SLACK)
    );
  });
}

/** The items of the one stated shipment that costs this much. */
function itemsShipped<Item extends PurchaseItem>(
  paid: number,
  { items, shipments = [] }: Order<Item>,
): Item[] {
  const [shipment, rival] = shipments.filter(({ minor }) => minor === paid);
  const free = new Set(items);
  return (shipment && !rival ? shipment.items : []).flatMap(({ name, quantity }) => {
    const item = [...free].find((each) => each.name === name);
    return item && free.delete(item) ? { ...item, quantity } : [];
  });
}

/** What one charge of a split order paid for. The whole order, unless a shipment or the prices single out a part. */
export function itemsPaidBy<Item extends PurchaseItem>(paid: number, order: Order<Item>): Item[] {
  const shipped = itemsShipped(paid, order);
  if (shipped.length > 0) return shipped;
  const [parcel, rival] = parcelsCosting(paid, order);
  return parcel && !rival ? parcel.items : order.items;
}

export const isPartOfOrder = (basis: string): boolean => basis === "shipment" || basis === "remainder";
