import { DAY_MS } from "@/lib/base/dates";
import { db } from "@/lib/platform/db";
import type { BankConnection } from "@/lib/platform/db/generated/client";
import { providerOf } from "./providers";

type Counted = Pick<BankConnection, "provider" | "requestedAt">;

const recent = ({ requestedAt }: Counted) => requestedAt.filter((at) => Date.now() - at.getTime() < DAY_MS);

export const requestsLeft = (connection: Counted): number =>
  providerOf(connection).requestsPerDay - recent(connection).length;

/** When the oldest request ceases to count. */
export const quotaFreesAt = (connection: Counted): Date =>
  new Date((recent(connection)[0]?.getTime() ?? 0) + DAY_MS);

/**
 * Counts a request before it is sent, so that one which a crash cuts off counts too. False when no more than
 * `spare` are left, or the connection has gone or has new credentials.
 */
export async function takeRequest({ id, credentials }: BankConnection, spare: number): Promise<boolean> {
  const connection = await db().bankConnection.findFirst({ where: { id, credentials } });
  if (!connection || requestsLeft(connection) <= spare) return false;
  const { count } = await db().bankConnection.updateMany({
    where: { id, credentials, requestedAt: { equals: connection.requestedAt } },
    data: { requestedAt: [...recent(connection), new Date()] },
  });
  return count > 0;
}
