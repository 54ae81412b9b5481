import { afterAll } from "vitest";
import { db } from "@/lib/platform/db";
import { startSimpleFin } from "@/tests/stand-ins/simplefin";
import { type Ids, list, type Routes, record, sending } from "./attempt";

const bridge = await startSimpleFin();
afterAll(bridge.stop);

export async function findIds(userId: string): Promise<Ids> {
  const { id: importId, accountId } = await db().bankImport.findFirstOrThrow({
    where: { account: { userId } },
  });
  const spare = (name: string) => db().bankAccount.create({ data: { userId, identity: name, name } });
  const unread = await db().unreadRow.create({
    data: { importId, key: "a", line: 9, reason: "It has no amount.", text: "2026-03-15,TARNWICK GARAGE,?" },
  });
  // The schedule leaves it alone until it is reconnected.
  const connection = await db().bankConnection.create({
    data: { userId, provider: "simplefin", credentials: "", needsReconnect: true },
  });
  const synced = await db().syncedAccount.create({
    data: { connectionId: connection.id, key: "a", name: "Visa", institution: "Juniper", state: "listed" },
  });
  return {
    connection: connection.id,
    syncedAccount: synced.id,
    account: accountId,
    accountToMerge: (await spare("Juniper savings")).id,
    accountToDelete: (await spare("Juniper loan")).id,
    import: importId,
    unreadRow: unread.id,
  };
}

export const reads: Routes = {
  "GET /api/bank/imports": list("Juniper"),
  "GET /api/bank/accounts": list("Juniper"),
  "GET /api/bank/connections": list("Juniper"),
};

export const writes: Routes = {
  "POST /api/bank/connections": {
    status: 201,
    body: () => ({ provider: "simplefin", token: bridge.newToken() }),
  },
  "PATCH /api/bank/connections/[id]": record("connection", 204, {
    body: () => ({ token: bridge.newToken() }),
  }),
  "POST /api/bank/connections/[id]/sync": record("connection", 202),
  "PATCH /api/bank/synced-accounts/[id]": record("syncedAccount", 204, { body: () => ({ isLeftOut: true }) }),
  "POST /api/transactions": sending(202, {
    transactions: [{ date: "2026-03-14", amount: "-2.00", description: "SHOP" }],
  }),
  "PATCH /api/bank/accounts/[id]": record("account", 204, { body: () => ({ name: "Household card" }) }),
  "POST /api/bank/accounts/[id]/merge": record("accountToMerge", 200, {
    body: ({ account }) => ({ into: account }),
  }),
  "PATCH /api/bank/imports/[id]": record("import", 200, { body: () => ({ account: "Second card" }) }),
  "PATCH /api/bank/unread-rows/[id]": record("unreadRow", 204, { body: () => ({ dismissed: false }) }),
  "PUT /api/bank/unread-rows/[id]": record("unreadRow", 204, {
    body: () => ({ date: "2026-03-15", amount: "-7.00", description: "Garage" }),
  }),
};

export const removals: Routes = {
  "DELETE /api/bank/connections/[id]": record("connection", 204),
  "DELETE /api/bank/imports/[id]": record("import", 200),
  "DELETE /api/bank/accounts/[id]": record("accountToDelete", 200),
};
