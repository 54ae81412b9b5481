import { addSubscription, listAlerts } from "@/lib/features/alerts";
import { addDebt } from "@/lib/features/memories";
import { db } from "@/lib/platform/db";
import { addMail, ago, written } from "@/tests/integration/alerts/support";
import { settle, withToken } from "@/tests/support";
import { type Ids, list, type Routes, record, sending } from "./attempt";

const PLAN = { amount: "9.00", cadence: "month", nextDate: ago(-3) } as const;

export async function findIds(userId: string): Promise<Ids> {
  const trial = `Your free trial ends on ${written(-3)}. You will then be charged $12.99 a month.`;
  await addMail(await withToken(userId), 1, "Marzipan", "Your trial ends soon", trial);
  const { id: memoryId } = await db().memory.findFirstOrThrow({ where: { userId, amountMinor: 6928 } });
  const { id: debt } = await addDebt(userId, { memoryId, debtor: "Imogen", amount: "1.00" });
  await settle({ id: userId });
  const { id: subscription } = await addSubscription(userId, { ...PLAN, merchant: "Juniper Weekly" });
  return { debt, subscription, alert: (await listAlerts(userId))[0].id };
}

export const reads: Routes = {
  "GET /api/alerts": list("Marzipan"),
  "GET /api/subscriptions": list("Juniper"),
  "GET /api/debts": list("Imogen"),
  "GET /api/purchases/[id]/dates": record("purchase", 200, { shows: "Copper" }),
};

export const writes: Routes = {
  "PATCH /api/alerts/[id]": record("alert", 204, { body: () => ({ status: "snoozed" }) }),
  "PATCH /api/alerts": {
    status: 204,
    stranger: 404,
    body: ({ alert }) => ({ ids: [alert], status: "open" }),
  },
  "PUT /api/alerts/settings": sending(204, { returnThreshold: "80" }),
  "POST /api/subscriptions": sending(201, { ...PLAN, merchant: "Allotment" }),
  "PATCH /api/subscriptions/[id]": record("subscription", 200, { body: () => ({ status: "cancelled" }) }),
  "PATCH /api/purchases/[id]/dates": record("purchase", 200, { body: () => ({ shopDays: 45 }) }),
  "POST /api/debts": {
    status: 201,
    stranger: 404,
    body: ({ memory }) => ({ memoryId: memory, debtor: "Ash", amount: "1.00" }),
  },
};

export const removals: Routes = {
  "DELETE /api/debts/[id]": record("debt", 204),
};
