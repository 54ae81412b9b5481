import type { StoredOrder } from "@/lib/features/documents";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import type { Tx } from "@/lib/platform/db";
import { readExportedOrder } from "@/lib/readers/orders/to-reading";
import { savePurchases } from "../save";

export interface Owner {
  userId: string;
  timeZone: string;
}

export function saveOrders(tx: Tx, { userId, timeZone }: Owner, orders: StoredOrder[]): Promise<void> {
  const purchases = orders.map(({ documentId, order }) => ({
    documentId,
    reading: readExportedOrder(order, timeZone),
    engine: BUILT_IN,
  }));
  return savePurchases(tx, userId, purchases);
}
