import { db } from "@/lib/platform/db";
import { type Ids, list, type Routes, record, sending } from "./attempt";

export async function findIds(userId: string): Promise<Ids> {
  return {
    account: (await db().bankAccount.findFirstOrThrow({ where: { userId } })).id,
    import: (await db().bankImport.findFirstOrThrow({ where: { account: { userId } } })).id,
  };
}

export const reads: Routes = {
  "GET /api/bank/imports": list("Juniper"),
};

export const writes: Routes = {
  "POST /api/transactions": sending(202, {
    transactions: [{ date: "2026-03-14", amount: "-2.00", description: "SHOP" }],
  }),
  "PATCH /api/bank/accounts/[id]": record("account", 204, { body: () => ({ name: "Household card" }) }),
};

export const removals: Routes = {
  "DELETE /api/bank/imports/[id]": record("import", 200),
};
