import type { PurchaseItem } from "@/lib/catalog/item";
import type { PurchaseRecord } from "@/lib/features/purchases";
import type { Memory } from "@/lib/platform/db/generated/client";
import { isPartOfOrder, itemsPaidBy } from "./reconcile/shipments";

/** The receipt's items. For one shipment of an order, those that the prices show it to have paid for. */
export function ownItemsOf<Item extends PurchaseItem>(
  { basis, amountMinor }: Pick<Memory, "basis" | "amountMinor">,
  purchase: Omit<PurchaseRecord, "items"> & { items: Item[] },
): Item[] {
  const { items } = purchase;
  if (!isPartOfOrder(basis)) return items;
  const minor = Number(purchase.chargedMinor ?? purchase.amountMinor);
  return itemsPaidBy(Number(amountMinor), {
    items,
    minor,
    currency: purchase.currency,
    shipments: purchase.shipments,
  });
}
