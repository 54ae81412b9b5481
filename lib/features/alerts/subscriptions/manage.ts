import { addDays, type Day, dayIn, laterOf, toDbDate } from "@/lib/base/dates";
import { AppError, notFound } from "@/lib/base/errors";
import { toDecimal, toMinor } from "@/lib/base/money";
import { merchantFromName } from "@/lib/catalog/merchants";
import { db } from "@/lib/platform/db";
import { getUser } from "@/lib/platform/users";
import type { NewSubscription, Subscription, SubscriptionChanges } from "../contract";
import type { NamedPlan } from "../finding";
import { refreshAlerts } from "../refresh";
import { type Recurring, yearlyMinor } from "./assemble";
import { loadRecurring } from "./load";

const MOST_CHOICES = 500;

function toView(plan: Recurring): Subscription {
  const { id, merchant, minor, currency, cadence, next, isBill, varies, choice, cancelledOn } = plan;
  return {
    id,
    merchant,
    amount: toDecimal(minor, currency),
    currency,
    cadence,
    nextDate: next,
    status: choice?.isNotOne ? "not_one" : cancelledOn ? "cancelled" : "current",
    isBill,
    varies,
    isAdded: Boolean(choice?.chargedOn),
    cancelledOn,
    yearly: toDecimal(yearlyMinor(plan), currency),
    prices: plan.prices.map((price) => ({ since: price.day, amount: toDecimal(price.minor, currency) })),
  };
}

/** Bills, and those that were cancelled or are none, included. By the day that they are next due. */
export async function listSubscriptions(userId: string): Promise<Subscription[]> {
  return (await loadRecurring(userId, dayIn((await getUser(userId)).timeZone))).map(toView);
}

/** Adding the same plan again corrects its date. */
export async function addSubscription(
  userId: string,
  { merchant, amount, cadence, nextDate, ...given }: NewSubscription,
) {
  const currency = given.currency ?? (await getUser(userId)).currency;
  if ((await db().subscriptionChoice.count({ where: { userId } })) >= MOST_CHOICES)
    throw new AppError("too_large", `Up to ${MOST_CHOICES} subscriptions can be added or marked.`);
  const plan = {
    merchant,
    merchantId: merchantFromName(merchant).key,
    amountMinor: toMinor(amount, currency),
    currency,
    cadence,
  };
  const said = { chargedOn: toDbDate(nextDate), cancelledOn: null, isNotOne: false };
  const known = await db().subscriptionChoice.findFirst({ where: { userId, ...plan } });
  const added = await db().subscriptionChoice.upsert({
    where: { userId, id: known?.id ?? "" },
    create: { userId, ...plan, ...said },
    update: said,
    select: { id: true },
  });
  await refreshAlerts(userId);
  return added;
}

/** For a plan that a mail announced, and that may not have charged yet. Null takes it back. */
export async function setCancelled(
  userId: string,
  { merchant, minor, currency, cadence }: NamedPlan,
  day: Day | null,
): Promise<void> {
  const where = { userId, merchantId: merchantFromName(merchant).key, amountMinor: minor, currency, cadence };
  const cancelledOn = day ? toDbDate(day) : null;
  if (!day)
    await db().subscriptionChoice.deleteMany({ where: { ...where, chargedOn: null, isNotOne: false } });
  const { count } = await db().subscriptionChoice.updateMany({ where, data: { cancelledOn } });
  if (day && count === 0) await db().subscriptionChoice.create({ data: { ...where, merchant, cancelledOn } });
}

/** Gives its id, which changes when the user first says something of it. */
export async function changeSubscription(
  userId: string,
  id: string,
  changes: SubscriptionChanges,
): Promise<{ id: string }> {
  const today = dayIn((await getUser(userId)).timeZone);
  const plan = (await loadRecurring(userId, today)).find(
    (each) => each.id === id || each.payments.some((payment) => payment.id === id),
  );
  if (!plan) throw notFound("subscription");
  const { merchant, merchantId, minor, currency, cadence, choice } = plan;
  // Against a mail that ended it, the user's word is kept as its next charge.
  const overrulesMail = changes.status === "current" && plan.isEndedByMail;
  const said = {
    ...(overrulesMail && { chargedOn: toDbDate(laterOf(plan.next, addDays(today, 1))) }),
    isNotOne: changes.status === "not_one",
    cancelledOn: changes.status === "cancelled" ? toDbDate(changes.cancelledOn ?? today) : null,
  };
  const isEmpty = choice?.chargedOn ? said.isNotOne : changes.status === "current" && !overrulesMail;
  const where = { userId, id: choice?.id ?? "" };
  const saved = isEmpty
    ? await db()
        .subscriptionChoice.deleteMany({ where })
        .then(() => ({ id: plan.payments.at(-1)?.id ?? id }))
    : await db().subscriptionChoice.upsert({
        where,
        create: { userId, merchant, merchantId, amountMinor: minor, currency, cadence, ...said },
        update: said,
        select: { id: true },
      });
  await refreshAlerts(userId);
  return saved;
}
