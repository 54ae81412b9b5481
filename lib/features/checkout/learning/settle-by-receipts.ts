import { setImmediate } from "node:timers/promises";
import { addDays, DAY_MS, fromDbDate, toDbDate } from "@/lib/base/dates";
import { toMinor } from "@/lib/base/money";
import { findPurchases, type PurchaseRecord } from "@/lib/features/purchases";
import { db } from "@/lib/platform/db";
import type { Decision } from "@/lib/platform/db/generated/client";
import { hasSample } from "@/lib/platform/users/sample-mode";
import { isSamePurchase, type Receipt } from "./same-purchase";

/** Bought later than this, it is a new decision and the old skip stands. */
const WATCH_DAYS = 90;

function toReceipt({ merchant, amountMinor, currency, items }: PurchaseRecord): Receipt {
  return {
    merchant,
    total: amountMinor === null ? null : { minor: Number(amountMinor), currency },
    items: items.map(({ name, price }) => ({
      name,
      price: price === null ? null : { minor: toMinor(price, currency), currency },
    })),
  };
}

/** A shop in another time zone may date a later order a day earlier, so the time of arrival settles close calls. */
function cameAfter(purchase: PurchaseRecord, decision: Decision): boolean {
  const daysLater = (purchase.date.getTime() - decision.date.getTime()) / DAY_MS;
  return daysLater > 0 || (daysLater >= -1 && purchase.createdAt > decision.createdAt);
}

/** Turns to bought each skipped or parked item that a later receipt shows. Returns how many it turned. */
export async function settleByReceipts(userId: string): Promise<number> {
  const open = await db().decision.findMany({
    where: {
      userId,
      outcome: { in: ["skipped", "parked"] },
      date: { gte: new Date(Date.now() - WATCH_DAYS * DAY_MS) },
    },
    orderBy: { date: "asc" },
  });
  const [oldest] = open;
  if (!oldest || (await hasSample(userId))) return 0;
  const days = { gte: toDbDate(addDays(fromDbDate(oldest.date), -1)) };
  const purchases = (await findPurchases(userId, { days })).filter(
    ({ kind, status }) => kind === "purchase" && status === "active",
  );
  const receipts = purchases.map((purchase) => ({ purchase, receipt: toReceipt(purchase) }));

  let turned = 0;
  for (const decision of open) {
    // Many skips against many receipts take a while, and a checkout may be waiting.
    await setImmediate();
    const { id, product, website, amountMinor, currency, outcome } = decision;
    const lookedAt = { product, website, amount: { minor: Number(amountMinor), currency } };
    const match = receipts.find(
      ({ purchase, receipt }) =>
        purchase.id !== decision.purchaseId &&
        cameAfter(purchase, decision) &&
        isSamePurchase(lookedAt, receipt),
    );
    if (!match) continue;
    const { count } = await db().decision.updateMany({
      where: { id, userId, outcome },
      data: { outcome: "bought", decidedAt: new Date(), purchaseId: match.purchase.id },
    });
    turned += count;
  }
  return turned;
}
