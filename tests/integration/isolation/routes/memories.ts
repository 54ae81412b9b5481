import { db } from "@/lib/platform/db";
import { type Ids, list, type Routes, record, sending } from "./attempt";

export async function findIds(userId: string): Promise<Ids> {
  const { id } = await db().memory.findFirstOrThrow({ where: { userId, amountMinor: 6928 } });
  return { transaction: id, memory: id };
}

export const reads: Routes = {
  "GET /api/memories": { ...list("Copper kettle"), query: () => "q=teapot" },
  "GET /api/memories/[id]": record("memory", 200, { shows: "Fernhill" }),
  "GET /api/memories/[id]/link-options": record("memory", 200),
  "GET /api/memories/export": list("Imogen"),
  "GET /api/memories/progress": { status: 200 },
  "GET /api/memories/uncounted": list("TARNWICK"),
  "GET /api/people": list("Imogen"),
  "GET /api/matches": list("Fernhill"),
};

export const writes: Routes = {
  "PATCH /api/memories/[id]": record("memory", 200, {
    body: () => ({ pile: "cut", merchantCategory: "travel" }),
  }),
  "PUT /api/memories/[id]/ruling": record("memory", 200, { body: () => ({ ruling: "spending" }) }),
  "PUT /api/people": sending(204, { names: ["Ash Lane"], isHousehold: false }),
  "PUT /api/matches": {
    status: 204,
    stranger: 404,
    body: ({ purchase, transaction }) => ({
      pairs: [{ purchaseId: purchase, transactionId: transaction }],
      linked: true,
    }),
  },
};

export const removals: Routes = {
  "DELETE /api/memories/[id]": record("memory", 204),
};
