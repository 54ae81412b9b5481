import { addDays, addMonths } from "@/lib/base/dates";
import type { Category } from "@/lib/catalog/categories";
import { merchantFromName } from "@/lib/catalog/merchants";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { usualReturnDays, warrantyOf } from "@/lib/catalog/return-policies";
import type { ItemDates } from "./contract";
import type { Order, OrderItem } from "./records";

const LASTING: (Category | null)[] = ["electronics", "clothing", "home", "fitness", "hobbies", "kids"];

/** Its category if it is a thing that lasts, which alone has a return window worth watching. */
export function lastingCategory({ name }: OrderItem, { merchant }: Order): Category | null {
  const product = classifyProduct(name);
  const category = product?.category ?? merchantFromName(merchant).category;
  return product?.durable || (LASTING.includes(category) && !product?.essential) ? category : null;
}

/** The user's word comes first, then the mail's, and last the table of shops and laws. */
export function returnDeadline(item: OrderItem, order: Order): ItemDates["returnBy"] {
  if (item.returnBy) return { day: item.returnBy, source: "you" };
  if (order.statedReturnBy) return { day: order.statedReturnBy, source: "receipt" };
  const start = order.deliveredOn ?? order.day;
  const { statedReturnDays: stated } = order;
  if (stated !== null) return stated > 0 ? { day: addDays(start, stated), source: "receipt" } : null;
  const category = lastingCategory(item, order);
  const days = category && (order.shopDays ?? usualReturnDays({ ...order, category }));
  return days ? { day: addDays(start, days), source: "estimate" } : null;
}

export function warrantyDeadline(item: OrderItem, order: Order): ItemDates["warrantyUntil"] {
  if (item.warrantyUntil) return { day: item.warrantyUntil, source: "you" };
  const warranty = warrantyOf(item.name, order.currency);
  if (!warranty || (warranty.isEstimate && !lastingCategory(item, order))) return null;
  return {
    day: addMonths(order.deliveredOn ?? order.day, warranty.months),
    source: warranty.isEstimate ? "estimate" : "receipt",
  };
}
