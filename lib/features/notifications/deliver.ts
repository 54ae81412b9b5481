import { addDays, DAY_MS, dayIn, hourIn, toDbDate } from "@/lib/base/dates";
import { AppError, isAppError, notFound } from "@/lib/base/errors";
import { isAdmitted } from "@/lib/platform/auth/allowed";
import { randomKey, sha256 } from "@/lib/platform/config/crypto";
import { db, transaction } from "@/lib/platform/db";
import type { Channel as Row, User } from "@/lib/platform/db/generated/client";
import { log } from "@/lib/platform/log";
import { hasSampleFigures } from "@/lib/platform/users/sample-mode";
import { type ChannelRef, destinationOf } from "./channels";
import { summarise } from "./compose";
import type { Message } from "./contract";
import type { News } from "./news";
import { sendMail } from "./transports/mail";
import { sendToNtfy } from "./transports/ntfy";
import { sendPush } from "./transports/push";

const CIVIL_HOURS = { from: 8, until: 21 };
const MINUTE_MS = 60_000;
/** Longer than any one delivery can take. */
const SENDING_MS = 5 * MINUTE_MS;
const FIRST_RETRY_MS = 9 * MINUTE_MS;
const LONGEST_RETRY_MS = 6 * 60 * MINUTE_MS;
const WORKING = { failures: 0, problem: null };

type Channel = Row & { user: User };

function send(channel: Row, message: Message): Promise<void> {
  const destination = destinationOf(channel);
  switch (destination.kind) {
    case "mail":
      return sendMail(destination, message);
    case "ntfy":
      return sendToNtfy(destination, message);
    case "push":
      return sendPush(destination, message);
    case "calendar":
      throw new AppError(
        "invalid",
        "A calendar fetches its feed by itself. Open the feed's address to try it.",
      );
  }
}

function mondayOf({ timeZone }: User, now: Date) {
  const today = dayIn(timeZone, now);
  return addDays(today, -((toDbDate(today).getUTCDay() + 6) % 7));
}

/** The keys of all that holds now, and the message for those of them that are new. */
async function currentFor({ kind, user, showsDetails }: Channel, news: News, now: Date) {
  if (kind === "mail") {
    const monday = mondayOf(user, now);
    return { keys: [`digest ${monday}`], write: () => news.digest(user, monday) };
  }
  const notices = await news.notices(user.id);
  return {
    keys: notices.map(({ key }) => key),
    write: async (fresh: string[]) =>
      summarise(
        notices.filter(({ key }) => fresh.includes(key)),
        showsDetails,
      ),
  };
}

async function untold(channelId: string, keys: string[]): Promise<string[]> {
  const told = new Set((await db().delivery.findMany({ where: { channelId } })).map(({ key }) => key));
  return keys.filter((key) => !told.has(key));
}

async function recordFailure({ id, kind, failures }: Row, error: unknown, now: Date): Promise<void> {
  if (!isAppError(error)) log.error({ err: error, kind }, "delivery failed");
  // The browser has withdrawn its subscription.
  if (kind === "push" && isAppError(error) && error.code === "not_found") {
    await db().channel.deleteMany({ where: { id } });
    return;
  }
  const problem = isAppError(error) ? error.message : "It could not be sent. The server's log says why.";
  const heldUntil = new Date(now.getTime() + Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS));
  await db().channel.updateMany({ where: { id }, data: { problem, heldUntil, failures: { increment: 1 } } });
}

async function deliverTo(channel: Channel, news: News, now: Date): Promise<void> {
  const { id } = channel;
  const { keys, write } = await currentFor(channel, news, now);
  // What comes back after a day away, as a snoozed alert does, is news again.
  const dayAgo = new Date(now.getTime() - DAY_MS);
  await db().delivery.deleteMany({ where: { channelId: id, key: { notIn: keys }, sentAt: { lt: dayAgo } } });
  if ((await untold(id, keys)).length === 0) return;

  const { count: isMine } = await db().channel.updateMany({
    where: { id, OR: [{ heldUntil: null }, { heldUntil: { lte: now } }] },
    data: { heldUntil: new Date(now.getTime() + SENDING_MS) },
  });
  if (!isMine) return;
  // Another instance may have sent them since the first look.
  const fresh = await untold(id, keys);
  if (fresh.length > 0) await send(channel, { ...(await write(fresh)), id: sha256([id, ...fresh].join()) });
  await transaction(channel.userId, async (tx) => {
    const sent = fresh.length > 0 && { ...WORKING, lastSentAt: now };
    const { count } = await tx.channel.updateMany({ where: { id }, data: { ...sent, heldUntil: null } });
    if (count > 0)
      await tx.delivery.createMany({
        data: fresh.map((key) => ({ channelId: id, key, sentAt: now })),
        skipDuplicates: true,
      });
  });
}

/** Tells every channel what it has not been told, if it is daytime for its user. */
export async function deliverDue(news: News, clock = () => new Date()): Promise<void> {
  const channels = await db().channel.findMany({
    where: { kind: { not: "calendar" } },
    include: { user: true },
  });
  for (const channel of channels) {
    const now = clock();
    const hour = hourIn(channel.user.timeZone, now);
    if (hour < CIVIL_HOURS.from || hour >= CIVIL_HOURS.until) continue;
    if (!isAdmitted(channel.user) || (await hasSampleFigures(channel.userId))) continue;
    await deliverTo(channel, news, now).catch((error: unknown) => recordFailure(channel, error, now));
  }
}

/** A digest's test is the digest itself. One that arrives ends the wait after a failure. */
export async function testChannel(where: ChannelRef, news: News): Promise<void> {
  const channel = await db().channel.findFirst({ where, include: { user: true } });
  if (!channel) throw notFound("channel");
  const now = new Date();
  const { title, ...content } =
    channel.kind === "mail"
      ? await news.digest(channel.user, mondayOf(channel.user, now))
      : { title: "Keepsake", text: "Notifications arrive here.", path: "/settings/notifications" };
  await send(channel, { ...content, title: `Test: ${title}`, id: randomKey() });
  await db().channel.updateMany({
    where,
    data: { ...WORKING, lastSentAt: now, ...(channel.failures > 0 && { heldUntil: null }) },
  });
}
