import { notFound } from "@/lib/base/errors";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { taskKey } from "@/lib/platform/jobs";
import { stretchOf } from "../coverage";
import type { ConnectionView, SyncedAccountView } from "./contract";
import { bankSyncRequested, type ConnectionRef } from "./events";
import { isLeftOut } from "./synced-accounts";

const WITH_ACCOUNTS = {
  accounts: {
    include: {
      import: { select: { firstDay: true, lastDay: true, account: { select: { id: true, name: true } } } },
    },
    orderBy: [{ institution: "asc" }, { name: "asc" }, { id: "asc" }],
  },
} satisfies Prisma.BankConnectionInclude;

type Loaded = Prisma.BankConnectionGetPayload<{ include: typeof WITH_ACCOUNTS }>;

function accountViewOf(account: Loaded["accounts"][number]): SyncedAccountView {
  const { id, name, institution, state, importId, import: held, syncedUntil, isBackfilled } = account;
  const progress = syncedUntil ? "synced" : "waiting";
  const status = isLeftOut(account) ? "left_out" : state === "listed" ? progress : state;
  return {
    id,
    name,
    institution,
    status,
    account: held?.account ?? null,
    importId,
    days: held && stretchOf(held),
    isBackfilling: status === "synced" && !isBackfilled,
  };
}

function viewOf(connection: Loaded, isSyncing: boolean): ConnectionView {
  const { id, provider, needsReconnect, problem, complaints, lastSyncedAt, nextSyncAt } = connection;
  const problems = [...(problem ? [problem] : []), ...(needsReconnect ? [] : complaints)];
  const health = problems.length > 0 ? "failing" : "ok";
  return {
    id,
    provider,
    health: needsReconnect ? "reconnect" : isSyncing ? "syncing" : health,
    problems,
    lastSyncedAt: lastSyncedAt?.toISOString() ?? null,
    nextSyncAt: needsReconnect ? null : nextSyncAt.toISOString(),
    accounts: connection.accounts.map(accountViewOf),
  };
}

export async function listBankConnections(userId: string, ids?: string[]): Promise<ConnectionView[]> {
  const [connections, tasks] = await Promise.all([
    db().bankConnection.findMany({
      where: { userId, id: ids && { in: ids } },
      include: WITH_ACCOUNTS,
      orderBy: { id: "asc" },
    }),
    db().task.findMany({
      where: { userId, event: bankSyncRequested.name, status: "pending" },
      select: { key: true },
    }),
  ]);
  return connections.map((connection) => {
    const { key } = taskKey(bankSyncRequested, { userId, connectionId: connection.id });
    return viewOf(
      connection,
      tasks.some((task) => task.key === key),
    );
  });
}

export async function getBankConnection({ userId, connectionId }: ConnectionRef): Promise<ConnectionView> {
  const [connection] = await listBankConnections(userId, [connectionId]);
  if (!connection) throw notFound("bank connection");
  return connection;
}

/** An outage asks nothing of the user until it has lasted a day. */
export const failingConnectionsSql = (userId: string): Prisma.Sql => Prisma.sql`
  SELECT id FROM "BankConnection" WHERE "userId" = ${userId} AND ("needsReconnect" OR cardinality(complaints) > 0
    OR (problem IS NOT NULL AND (NOT "mayProblemPass" OR "lastSyncedAt" IS NULL OR "lastSyncedAt" < now() - interval '1 day')))`;

export async function listFailingConnections(userId: string): Promise<ConnectionView[]> {
  const failing = await db().$queryRaw<{ id: string }[]>(failingConnectionsSql(userId));
  const ids = failing.map(({ id }) => id);
  return ids.length > 0 ? listBankConnections(userId, ids) : [];
}
