import { type PurchaseItem, parseItems } from "@/lib/catalog/item";
import type { Memory, PurchaseContext } from "@/lib/platform/db/generated/client";
import { isPartOfOrder, itemsPaidBy } from "./reconcile/shipments";

/** The receipt's items. For one shipment of an order, those that the prices show it to have paid for. */
export function ownItemsOf(
  { basis, amountMinor }: Pick<Memory, "basis" | "amountMinor">,
  purchase: Pick<PurchaseContext, "items" | "currency" | "amountMinor" | "chargedMinor">,
): PurchaseItem[] {
  const items = parseItems(purchase.items);
  if (!isPartOfOrder(basis)) return items;
  const minor = Number(purchase.chargedMinor ?? purchase.amountMinor);
  return itemsPaidBy(Number(amountMinor), { items, minor, currency: purchase.currency });
}
