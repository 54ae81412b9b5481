import { AppError, notFound } from "@/lib/base/errors";
import { encrypt } from "@/lib/platform/config/crypto";
import { db, type Tx, transaction } from "@/lib/platform/db";
import type { BankConnection, BankProvider } from "@/lib/platform/db/generated/client";
import { withScrub } from "@/lib/platform/db/scrub";
import { sendEvent, sendEvents } from "@/lib/platform/jobs";
import { dropStuckTask } from "@/lib/platform/jobs/tasks";
import { bankSyncRequested, type ConnectionRef } from "./events";
import { providerOf } from "./providers";
import { quotaFreesAt, requestsLeft } from "./quota";
import { isUndone } from "./synced-accounts";

const MAX_CONNECTIONS = 10;

async function requireConnection({ userId, connectionId }: ConnectionRef): Promise<BankConnection> {
  const connection = await db().bankConnection.findFirst({ where: { id: connectionId, userId } });
  if (!connection) throw notFound("bank connection");
  return connection;
}

export const countBankConnections = (userId: string, tx: Tx = db()): Promise<number> =>
  tx.bankConnection.count({ where: { userId } });

/** A token works once, so all that can refuse comes before the claim, and the result is stored at once. */
export async function connectBank(userId: string, setup: { provider: BankProvider; token: string }) {
  const { provider, token } = setup;
  if ((await countBankConnections(userId)) >= MAX_CONNECTIONS)
    throw new AppError("conflict", `You have ${MAX_CONNECTIONS} bank connections. Disconnect one first.`);
  const credentials = encrypt(await providerOf(setup).claim(token));
  return transaction(userId, async (tx) => {
    const { id } = await tx.bankConnection.create({ data: { userId, provider, credentials } });
    await sendEvent(bankSyncRequested, { userId, connectionId: id }, tx);
    return id;
  });
}

/** New credentials for the same accounts, which keep their rows and stay left out if they were. */
export async function reconnectBank(ref: ConnectionRef, token: string): Promise<void> {
  const connection = await requireConnection(ref);
  const credentials = encrypt(await providerOf(connection).claim(token));
  await db().bankConnection.update({
    where: { id: connection.id },
    data: { credentials, needsReconnect: false, problem: null, requestedAt: [], nextSyncAt: new Date() },
  });
  await sendEvent(bankSyncRequested, ref);
}

/** The credentials go, and the rows stay. */
export async function disconnectBank(ref: ConnectionRef): Promise<void> {
  const { id } = await requireConnection(ref);
  await withScrub(() => transaction(ref.userId, (tx) => tx.bankConnection.deleteMany({ where: { id } })));
  await dropStuckTask(bankSyncRequested, ref);
}

export async function requestBankSync(ref: ConnectionRef): Promise<void> {
  const connection = await requireConnection(ref);
  if (connection.needsReconnect)
    throw new AppError("conflict", "Reconnect it first, with a new setup token.");
  if (requestsLeft(connection) <= 0) {
    const retryAfterSeconds = Math.ceil((quotaFreesAt(connection).getTime() - Date.now()) / 1000);
    const { requestsPerDay } = providerOf(connection);
    const message = `The day's ${requestsPerDay} requests are used up. Syncing goes on by itself within a day.`;
    throw new AppError("rate_limited", message, { retryAfterSeconds });
  }
  await sendEvent(bankSyncRequested, ref);
}

export async function requestDueBankSyncs(): Promise<void> {
  const due = await db().bankConnection.findMany({
    where: { needsReconnect: false, nextSyncAt: { lte: new Date() } },
    select: { id: true, userId: true },
  });
  await sendEvents(
    bankSyncRequested,
    due.map(({ id, userId }) => ({ userId, connectionId: id })),
  );
}

export function setLeftOut(userId: string, id: string, isLeftOut: boolean): Promise<void> {
  return transaction(userId, async (tx) => {
    const account = await tx.syncedAccount.findFirst({ where: { id, connection: { userId } } });
    if (!account) throw notFound("synced account");
    const afresh = { hasHadRows: false, searchedFrom: null, syncedUntil: null, isBackfilled: false };
    await tx.syncedAccount.update({ where: { id }, data: { isLeftOut, ...(isUndone(account) && afresh) } });
    if (!isLeftOut) await sendEvent(bankSyncRequested, { userId, connectionId: account.connectionId }, tx);
  });
}
