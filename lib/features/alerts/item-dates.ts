import { addDays, fromDbDate, toDbDate } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import { listTerms } from "@/lib/features/documents";
import { findPurchases } from "@/lib/features/purchases";
import type { PurchaseRef } from "@/lib/features/purchases/contract";
import { transaction } from "@/lib/platform/db";
import type { DatesChanges, PurchaseDates } from "./contract";
import { returnDeadline, warrantyDeadline } from "./deadlines";
import { loadOrders, returnDaysSchema } from "./load-orders";
import type { Order } from "./records";
import { refreshAlerts } from "./refresh";

async function getOrder({ userId, purchaseId }: PurchaseRef): Promise<Order> {
  const [purchase] = await findPurchases(userId, { ids: [purchaseId] });
  const terms = purchase ? await listTerms(userId, addDays(fromDbDate(purchase.date), -1)) : [];
  const order = (await loadOrders(userId, [purchaseId], terms)).get(purchaseId);
  if (!order || order.status === "deleted") throw notFound("purchase");
  return order;
}

export async function getPurchaseDates(ref: PurchaseRef): Promise<PurchaseDates> {
  const order = await getOrder(ref);
  return {
    shopDays: order.shopDays,
    items: (order.isRefund ? [] : order.items).map((item) => ({
      key: item.key,
      name: item.name,
      returnBy: returnDeadline(item, order),
      warrantyUntil: warrantyDeadline(item, order),
      returnedOn: item.returnedOn,
    })),
  };
}

export async function changePurchaseDates(
  ref: PurchaseRef,
  { items = [], shopDays }: DatesChanges,
): Promise<PurchaseDates> {
  const { userId, purchaseId } = ref;
  const order = await getOrder(ref);
  await transaction(userId, async (tx) => {
    for (const { key: itemKey, ...days } of items) {
      if (!order.items.some(({ key }) => key === itemKey)) throw notFound("item");
      const dates = Object.fromEntries(
        Object.entries(days).map(([field, day]) => [field, day && toDbDate(day)]),
      );
      await tx.itemDates.upsert({
        where: { purchaseId_itemKey: { purchaseId, itemKey } },
        create: { userId, purchaseId, itemKey, ...dates },
        update: dates,
      });
    }
    if (shopDays === undefined) return;
    const stored = returnDaysSchema.parse(
      (await tx.alertSettings.findUnique({ where: { userId } }))?.returnDays ?? {},
    );
    const others = Object.entries(stored).filter(([key]) => key !== order.merchantKey);
    const returnDays = Object.fromEntries(
      shopDays === null ? others : [...others, [order.merchantKey, shopDays]],
    );
    await tx.alertSettings.upsert({
      where: { userId },
      create: { userId, returnDays },
      update: { returnDays },
    });
  });
  await refreshAlerts(userId);
  return getPurchaseDates(ref);
}
