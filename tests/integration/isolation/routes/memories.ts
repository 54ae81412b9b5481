import { addCategory, saveChoice } from "@/lib/features/memories";
import { db } from "@/lib/platform/db";
import { json, settle, withToken } from "@/tests/support";
import { type Ids, list, type Routes, record, sending } from "./attempt";

export async function findIds(userId: string): Promise<Ids> {
  const { id } = await db().memory.findFirstOrThrow({ where: { userId, amountMinor: 6928 } });
  const pay = { date: "2026-03-02", amount: "900.00", description: "ZEPHYR PAYROLL" };
  await json(await withToken(userId), "POST /api/transactions", { transactions: [pay] });
  await settle({ id: userId });
  const { key: category } = await addCategory(userId, "Allotment");
  const choose = async (text: string) =>
    (await saveChoice(userId, { when: { text }, set: { tag: "quince" } })).id;
  return {
    transaction: id,
    memory: id,
    category,
    choice: await choose("medlar"),
    spareChoice: await choose("damson"),
  };
}

export const reads: Routes = {
  "GET /api/memories": { ...list("Copper kettle"), query: () => "q=teapot" },
  "GET /api/memories/[id]": record("memory", 200, { shows: "Fernhill" }),
  "GET /api/memories/[id]/link-options": record("memory", 200),
  "GET /api/memories/export": list("Imogen"),
  "GET /api/memories/progress": { status: 200 },
  "GET /api/memories/uncounted": list("TARNWICK"),
  "GET /api/spending": { ...list("Fernhill"), query: () => "by=merchant" },
  "GET /api/income": list("ZEPHYR"),
  "GET /api/categories": list("Allotment"),
  "GET /api/choices": list("medlar"),
  "POST /api/choices/preview": {
    ...list("Fernhill"),
    body: () => ({ when: { text: "fernhill" }, set: { tag: "kitchen" } }),
  },
  "GET /api/people": list("Imogen"),
  "GET /api/matches": list("Fernhill"),
};

export const writes: Routes = {
  "PATCH /api/memories/[id]": record("memory", 200, {
    body: () => ({ pile: "cut", merchantCategory: "travel" }),
  }),
  "PUT /api/memories/[id]/ruling": record("memory", 200, { body: () => ({ ruling: "spending" }) }),
  "PUT /api/people": sending(204, { names: ["Ash Lane"], isHousehold: false }),
  "PATCH /api/memories": {
    status: 200,
    stranger: 404,
    body: ({ memory }) => ({ edits: [{ ids: [memory], changes: { note: "For the flat" } }] }),
  },
  "POST /api/categories": sending(201, { name: "Boat" }),
  "PATCH /api/categories/[id]": record("category", 200, { body: () => ({ isHidden: true }) }),
  "POST /api/choices": sending(201, { when: { text: "mulberry" }, set: { pile: "want" } }),
  "PUT /api/choices/[id]": record("choice", 200, {
    body: () => ({ when: { text: "medlar" }, set: { pile: "cut" } }),
  }),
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
  "DELETE /api/choices/[id]": record("spareChoice", 204),
  "DELETE /api/memories/[id]": record("memory", 204),
};
