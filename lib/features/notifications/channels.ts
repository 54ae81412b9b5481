import { AppError, isAppError, notFound } from "@/lib/base/errors";
import { config } from "@/lib/platform/config";
import { decrypt, encrypt, randomKey, sha256 } from "@/lib/platform/config/crypto";
import { db, type Tx } from "@/lib/platform/db";
import { Prisma, type Channel as Row } from "@/lib/platform/db/generated/client";
import { resolveUrl } from "@/lib/platform/network/address-guard";
import {
  type Channel,
  type ChannelKind,
  type Destination,
  destinationSchema,
  type NewChannel,
} from "./contract";
import { checkMailServer } from "./transports/mail";

const MOST_CHANNELS = 20;
const FAILURES_BEFORE_ASKING = 3;

export interface ChannelRef {
  userId: string;
  id: string;
}

export const destinationOf = ({ destination }: Row): Destination =>
  destinationSchema.parse(JSON.parse(decrypt(destination)));

export const fingerprintOf = (kind: ChannelKind, place: string): string => sha256(`${kind} ${place}`);

/** A topic's name and an endpoint's path are secrets, so the name holds neither. */
function identify(destination: Destination): { name: string; place: string } {
  switch (destination.kind) {
    case "mail":
      return { name: destination.to, place: destination.to.toLowerCase() };
    case "ntfy":
      return { name: new URL(destination.url).hostname, place: destination.url.replace(/\/$/, "") };
    case "push":
      return { name: destination.name, place: destination.endpoint };
    case "calendar":
      return { name: "Deadlines and renewals", place: destination.key };
  }
}

function toView(row: Row): Channel {
  const { id, kind, name, showsDetails, problem } = row;
  const view = {
    id,
    kind,
    name,
    showsDetails,
    problem,
    lastSentAt: row.lastSentAt?.toISOString() ?? null,
    feedUrl: null,
  };
  try {
    const destination = destinationOf(row);
    return destination.kind === "calendar"
      ? { ...view, feedUrl: `${config().url}/api/calendar/${destination.key}.ics` }
      : view;
  } catch (error) {
    if (!isAppError(error)) throw error;
    return { ...view, problem: error.message };
  }
}

async function checkReach(channel: NewChannel): Promise<void> {
  if (channel.kind === "mail") await checkMailServer(channel);
  else if (channel.kind !== "calendar")
    await resolveUrl(new URL(channel.kind === "ntfy" ? channel.url : channel.endpoint), {
      allowPrivate: config().singleOwner,
    });
}

/** Adding the same place again mends it, and it is not told again what it has been told. */
export async function addChannel(userId: string, channel: NewChannel): Promise<Channel> {
  const destination = channel.kind === "calendar" ? { ...channel, key: randomKey(24) } : channel;
  const { name, place } = identify(destination);
  const fingerprint = fingerprintOf(channel.kind, place);
  if ((await db().channel.count({ where: { userId, fingerprint: { not: fingerprint } } })) >= MOST_CHANNELS)
    throw new AppError("conflict", `You have ${MOST_CHANNELS} of these already. Remove one first.`);
  await checkReach(channel);
  const data = {
    name,
    destination: encrypt(JSON.stringify(destination)),
    failures: 0,
    problem: null,
    heldUntil: null,
  };
  return toView(
    await db().channel.upsert({
      where: { fingerprint_userId: { fingerprint, userId } },
      create: { ...data, userId, fingerprint, kind: channel.kind },
      update: data,
    }),
  );
}

const listWhere = async (where: Prisma.ChannelWhereInput) =>
  (await db().channel.findMany({ where, orderBy: { id: "asc" } })).map(toView);

export const listChannels = (userId: string): Promise<Channel[]> => listWhere({ userId });

export const listFailingChannels = (userId: string): Promise<Channel[]> =>
  listWhere({ userId, failures: { gte: FAILURES_BEFORE_ASKING } });

export const failingChannelsSql = (userId: string): Prisma.Sql =>
  Prisma.sql`SELECT id FROM "Channel" WHERE "userId" = ${userId} AND failures >= ${FAILURES_BEFORE_ASKING}`;

export const listChannelKinds = async (userId: string, tx: Tx): Promise<ChannelKind[]> =>
  (await tx.channel.findMany({ where: { userId }, distinct: "kind", select: { kind: true } })).map(
    ({ kind }) => kind,
  );

export async function changeChannel(where: ChannelRef, data: Pick<Channel, "showsDetails">): Promise<void> {
  if ((await db().channel.updateMany({ where, data })).count === 0) throw notFound("channel");
}

export async function removeChannel(where: ChannelRef): Promise<void> {
  if ((await db().channel.deleteMany({ where })).count === 0) throw notFound("channel");
}
