import { z } from "zod";
import { inBatches } from "@/lib/base/collections";
import { dayOrNull, fromDbDate } from "@/lib/base/dates";
import { toMinor } from "@/lib/base/money";
import { merchantFromName } from "@/lib/catalog/merchants";
import { documentFacts, type StatedTerms } from "@/lib/features/documents";
import { findPurchases, type PurchaseRecord, purchaseIdsOf } from "@/lib/features/purchases";
import { db } from "@/lib/platform/db";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import type { Order } from "./records";

const ORDERS_PER_READ = 500;

export const returnDaysSchema = z.record(z.string(), z.int());

/** `terms` must reach back to the earliest of these purchases. */
export async function loadOrders(
  userId: string,
  ids: string[],
  terms: StatedTerms[],
): Promise<Map<string | null, Order>> {
  const settings = await db().alertSettings.findUnique({ where: { userId } });
  const shopDays = new Map(Object.entries(returnDaysSchema.parse(settings?.returnDays ?? {})));
  const dates = await db().itemDates.findMany({ where: { userId } });
  const windows = terms.filter(({ returnBy, returnDays }) => returnBy || returnDays !== undefined);
  const orderOf = await purchaseIdsOf(
    userId,
    windows.map(({ documentId }) => documentId),
  );
  const windowOf = new Map(windows.map((stated) => [orderOf.get(stated.documentId), stated]));
  // The last parcel of an order starts its window.
  const noticeOf = new Map(
    terms.flatMap((stated) => (stated.delivered?.orderKeys ?? []).map((key) => [key, stated] as const)),
  );

  function toOrder(purchase: PurchaseRecord, senderAddress = ""): Order {
    const { id, status, merchant, currency, orderId, isShipped } = purchase;
    const notice = noticeOf.get(purchase.orderKey ?? "");
    const merchantKey = merchantFromName(merchant).key;
    const charged = purchase.chargedMinor ?? purchase.amountMinor;
    return {
      ...{ id, status, merchant, merchantKey, currency, orderId, isShipped, senderAddress },
      isRefund: purchase.kind === "refund",
      day: fromDbDate(purchase.date),
      minor: charged === null ? null : Number(charged),
      deliveredOn: notice?.delivered?.on ?? dayOrNull(purchase.deliveryDate),
      statedReturnBy: notice?.returnBy ?? windowOf.get(id)?.returnBy ?? null,
      statedReturnDays: notice?.returnDays ?? windowOf.get(id)?.returnDays ?? null,
      shopDays: shopDays.get(merchantKey) ?? null,
      items: purchase.items.map(({ name, price, quantity }, index) => {
        const key = purchase.itemKeys[index] ?? name;
        const said = dates.find((row) => row.purchaseId === id && row.itemKey === key);
        const alone =
          purchase.items.length === 1 && purchase.amountMinor !== null ? Number(purchase.amountMinor) : null;
        return {
          key,
          name,
          minor: price === null ? alone : Math.round(toMinor(price, currency) * quantity),
          returnBy: dayOrNull(said?.returnBy),
          warrantyUntil: dayOrNull(said?.warrantyUntil),
          returnedOn: dayOrNull(said?.returnedOn),
        };
      }),
    };
  }

  const orders = new Map<string | null, Order>();
  for (const batch of inBatches([...new Set(ids)], ORDERS_PER_READ)) {
    await yieldToRequests();
    const purchases = await findPurchases(userId, { ids: batch });
    const documents = await documentFacts(
      userId,
      purchases.map(({ documentId }) => documentId),
    );
    for (const purchase of purchases)
      orders.set(purchase.id, toOrder(purchase, documents.get(purchase.documentId)?.fromAddress));
  }
  return orders;
}
