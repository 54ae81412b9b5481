import { randomInt } from "node:crypto";
import { type AppError, isAppError } from "@/lib/base/errors";
import { latest } from "@/lib/base/instants";
import { db, transaction } from "@/lib/platform/db";
import type { BankConnection, SyncedAccount } from "@/lib/platform/db/generated/client";
import { mayPass } from "@/lib/platform/jobs/failure";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { getUser } from "@/lib/platform/users";
import type { OnReplaced } from "../store/relocate";
import type { ConnectionRef } from "./events";
import { type Fetched, fetchWindows, type Window } from "./fetch-windows";
import { healthOf } from "./health";
import { quotaFreesAt, requestsLeft } from "./quota";
import { syncAccount } from "./sync-account";

const HOUR_MS = 3_600_000;
const HOURS_BETWEEN_SYNCS = 6;
const HOURS_AFTER_OUTAGE = 1;

/** At a random minute, as the bridge asks. */
const inHours = (hours: number) => new Date(Date.now() + hours * HOUR_MS + randomInt(HOUR_MS));

/** Brings the list of accounts up to date, before any rows are stored. */
function noteAccounts({ id: connectionId, userId }: BankConnection, window: Window, known: SyncedAccount[]) {
  return transaction(userId, async (tx) => {
    if ((await tx.bankConnection.count({ where: { id: connectionId } })) === 0) return;
    await tx.syncedAccount.updateMany({ where: { connectionId }, data: { state: "missing" } });
    for (const listed of window.accounts) {
      const { key, name, institution, currency } = listed;
      const isFailed = healthOf(listed, [window], known) === "failed";
      const state = currency ? (isFailed ? "failed" : "listed") : "not_money";
      await tx.syncedAccount.upsert({
        where: { connectionId_key: { connectionId, key } },
        create: { connectionId, key, name, institution, state },
        update: { name, institution, state },
      });
    }
  });
}

/** One account's refusal, such as one account too many, does not hold up the others. */
async function storeAccounts(ref: ConnectionRef, fetched: Fetched, onReplaced: OnReplaced) {
  let refusal: AppError | undefined;
  for (const key of new Set(fetched.current[0]?.accounts.map((account) => account.key))) {
    await syncAccount({ ...ref, key, fetched, onReplaced }).catch((error: unknown) => {
      if (!isAppError(error) || mayPass(error)) throw error;
      refusal = error;
    });
    await yieldToRequests();
  }
  return refusal;
}

async function noteOutcome(connection: BankConnection, { current, older, failure }: Fetched): Promise<void> {
  // What was found with the old credentials says nothing of new ones.
  const where = { id: connection.id, credentials: connection.credentials };
  const now = await db().bankConnection.findFirst({ where });
  if (!now) return;
  const due = inHours(failure?.code === "unavailable" ? HOURS_AFTER_OUTAGE : HOURS_BETWEEN_SYNCS);
  const complaints = [...current, ...older].flatMap((window) => window.complaints.map(({ text }) => text));
  const outcome = {
    problem: failure?.message ?? null,
    mayProblemPass: failure !== undefined && mayPass(failure),
    needsReconnect: failure?.code === "forbidden" || failure?.code === "unreadable",
  };
  await db().bankConnection.updateMany({
    where,
    data: {
      nextSyncAt: requestsLeft(now) > 0 ? due : latest(due, quotaFreesAt(now)),
      ...((failure || current.length > 0) && outcome),
      ...(current.length > 0 && { lastSyncedAt: new Date(), complaints: [...new Set(complaints)] }),
    },
  });
}

/** A provider's failure is noted on the connection and not thrown: each try would use up a request. */
export async function syncConnection(ref: ConnectionRef, onReplaced: OnReplaced): Promise<void> {
  const { userId, connectionId } = ref;
  const where = { id: connectionId, userId, needsReconnect: false };
  const connection = await db().bankConnection.findFirst({ where, include: { accounts: true } });
  if (!connection) return;
  // Should this run fail, the schedule does not start another at its next tick.
  await db().bankConnection.updateMany({ where, data: { nextSyncAt: inHours(HOURS_BETWEEN_SYNCS) } });

  const fetched = await fetchWindows(connection, connection.accounts, (await getUser(userId)).timeZone);
  const [newest] = fetched.current;
  if (newest) await noteAccounts(connection, newest, connection.accounts);
  const refusal = await storeAccounts(ref, fetched, onReplaced);
  await noteOutcome(connection, { ...fetched, failure: fetched.failure ?? refusal });
}
