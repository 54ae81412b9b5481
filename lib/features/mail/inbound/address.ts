import { listArrivals } from "@/lib/features/documents";
import { isAdmitted } from "@/lib/platform/auth/allowed";
import { config } from "@/lib/platform/config";
import { randomKey } from "@/lib/platform/config/crypto";
import { db, type Tx, transaction } from "@/lib/platform/db";
import type { InboundStatus } from "../contract";

const KEY_IN_ADDRESS = /\+([a-z0-9]{1,64})@/;
const NO_FORWARDING_REQUEST = { forwardingLink: null, forwardingCode: null, forwardingAccount: null };

const newKey = () => randomKey(12);

/** Null until the server has an inbound domain. The address is made on first use. */
export async function inboundAddressOf(userId: string): Promise<string | null> {
  const { domain } = config().inbound;
  if (!domain) return null;
  const existing = await db().inboundAddress.findUnique({ where: { userId } });
  if (existing) return `receipts+${existing.key}@${domain}`;
  await transaction(userId, (tx) =>
    tx.inboundAddress.createMany({ data: { userId, key: newKey() }, skipDuplicates: true }),
  );
  return inboundAddressOf(userId);
}

/** Mail to the old address is refused from now on. */
export async function replaceInboundAddress(userId: string): Promise<void> {
  await db().inboundAddress.updateMany({
    where: { userId },
    data: { key: newKey(), ...NO_FORWARDING_REQUEST },
  });
}

export async function dismissForwardingRequest(userId: string): Promise<void> {
  await db().inboundAddress.updateMany({ where: { userId }, data: NO_FORWARDING_REQUEST });
}

/** The domain is not compared: a provider may deliver through an address of its own, with the same key. */
export async function ownersOf(recipients: string[]): Promise<string[]> {
  const keys = recipients.flatMap((recipient) => KEY_IN_ADDRESS.exec(recipient.toLowerCase())?.[1] ?? []);
  const users = await db().user.findMany({ where: { inboundAddress: { key: { in: keys } } } });
  return users.filter(isAdmitted).map(({ id }) => id);
}

export async function getInboundStatus(userId: string): Promise<InboundStatus> {
  const address = await inboundAddressOf(userId);
  const row = await db().inboundAddress.findUnique({ where: { userId } });
  const [latest] = await listArrivals(userId, 1, ["postmark", "sendgrid"]);
  return {
    address,
    lastMailAt: latest?.receivedAt.toISOString() ?? null,
    forwarding:
      row?.forwardingLink || row?.forwardingCode
        ? { link: row.forwardingLink, code: row.forwardingCode, account: row.forwardingAccount }
        : null,
  };
}

/** Runs a restore. The account keeps its address unless the archive brings one. */
export async function keepingAddress<T>(tx: Tx, userId: string, restore: () => Promise<T>): Promise<T> {
  const own = await tx.inboundAddress.findMany({ where: { userId } });
  const result = await restore();
  await tx.inboundAddress.createMany({ data: own, skipDuplicates: true });
  return result;
}
