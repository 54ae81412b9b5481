import ical from "ical-generator";
import { daysBetween, toDbDate } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import { formatMoney, moneyOf } from "@/lib/base/money";
import { type Deadline, listDeadlines, listSubscriptions } from "@/lib/features/alerts";
import { isAdmitted } from "@/lib/platform/auth/allowed";
import { config } from "@/lib/platform/config";
import { sha256 } from "@/lib/platform/config/crypto";
import { db } from "@/lib/platform/db";
import { hasSampleFigures } from "@/lib/platform/users/sample-mode";
import { fingerprintOf } from "./channels";

const REFRESH_SECONDS = 6 * 3600;
const SAME_CHARGE_DAYS = 3;

/** Deadlines, and the next charge of each subscription that no mail has announced. Soonest first. */
export async function listComing(userId: string): Promise<Omit<Deadline, "kind">[]> {
  const [deadlines, plans] = await Promise.all([listDeadlines(userId), listSubscriptions(userId)]);
  const renewals = plans
    .filter(({ status, isBill }) => status === "current" && !isBill)
    .filter(
      ({ merchant, nextDate }) =>
        !deadlines.some(
          ({ kind, day, text }) =>
            kind !== "return_window" &&
            text.includes(merchant) &&
            Math.abs(daysBetween(day, nextDate)) <= SAME_CHARGE_DAYS,
        ),
    )
    .map((plan) => ({
      key: `renewal ${plan.id} ${plan.nextDate}`,
      day: plan.nextDate,
      text: `${plan.merchant} renews for ${formatMoney(moneyOf(plan))}.`,
    }));
  return [...deadlines, ...renewals].sort((a, b) => a.day.localeCompare(b.day));
}

/** The key is the only secret, since calendar apps send no other. */
export async function calendarFeed(key: string): Promise<string> {
  const channel = await db().channel.findFirst({
    where: { fingerprint: fingerprintOf("calendar", key) },
    include: { user: true },
  });
  if (!channel || !isAdmitted(channel.user)) throw notFound("calendar");
  const coming = (await hasSampleFigures(channel.userId)) ? [] : await listComing(channel.userId);
  await db().channel.updateMany({ where: { id: channel.id }, data: { lastSentAt: new Date() } });
  const events = coming.map(({ key, day, text }) => ({
    id: sha256(channel.userId + key),
    start: toDbDate(day),
    allDay: true,
    summary: text,
    url: `${config().url}/spending/money-back`,
  }));
  return ical({
    name: "Keepsake",
    prodId: "//Keepsake//Keepsake//EN",
    ttl: REFRESH_SECONDS,
    events,
  }).toString();
}
