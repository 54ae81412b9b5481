import { db } from "@/lib/platform/db";
import { type Ids, list, type Routes, record } from "./attempt";

export async function findIds(userId: string): Promise<Ids> {
  const purchase = await db().purchaseContext.findFirstOrThrow({ where: { userId, amountMinor: 6928 } });
  const counts = { orders: 0, refunds: 0, cancelled: 0, updated: 0, alreadyThere: 0, skippedCount: 0 };
  const orders = await db().orderImport.create({
    data: { userId, name: "Fernhill orders.zip", report: { ...counts, skipped: [] } },
  });
  return { email: purchase.documentId, purchase: purchase.id, orderImport: orders.id };
}

export const reads: Routes = {
  "GET /api/purchases": { ...list("Fernhill"), query: () => "q=kettle" },
  "GET /api/purchases/[id]": record("purchase", 200, { shows: "Fernhill" }),
  "GET /api/purchases/export": list("Fernhill"),
  "GET /api/purchases/reread": { status: 200 },
};

export const writes: Routes = {
  "POST /api/purchases": { status: 201, body: () => ({ amount: "3.20", words: "Bread", paidInCash: true }) },
  "POST /api/purchases/reread": { status: 409 },
  "PATCH /api/purchases": {
    status: 204,
    stranger: 404,
    body: ({ purchase }) => ({ ids: [purchase], changes: { confirmed: true } }),
  },
  "PATCH /api/purchases/[id]": record("purchase", 200, { body: () => ({ description: "Mine" }) }),
};

export const removals: Routes = {
  "DELETE /api/purchases/imports/[id]": record("orderImport", 200),
  "DELETE /api/purchases/[id]": record("purchase", 204),
  "POST /api/purchases/[id]/erase": record("purchase", 204),
};
