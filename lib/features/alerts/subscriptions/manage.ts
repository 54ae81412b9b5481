import { dayIn, toDbDate } from "@/lib/base/dates";
import { AppError, notFound } from "@/lib/base/errors";
import { toDecimal, toMinor } from "@/lib/base/money";
import { merchantFromName } from "@/lib/catalog/merchants";
import { db } from "@/lib/platform/db";
import { getUser } from "@/lib/platform/users";
import type { NewSubscription, Subscription, SubscriptionChanges } from "../contract";
import { refreshAlerts } from "../refresh";
import { type Recurring, yearlyMinor } from "./assemble";
import { loadRecurring } from "./load";

const MOST_CHOICES = 500;

function toView(plan: Recurring): Subscription {
  const { id, merchant, minor, currency, cadence, next, isBill, varies, choice } = plan;
  return {
    id,
    merchant,
    amount: toDecimal(minor, currency),
    currency,
    cadence,
    nextDate: next,
    status: choice?.isNotOne ? "not_one" : choice?.cancelledOn ? "cancelled" : "current",
    isBill,
    varies,
    isAdded: Boolean(choice?.chargedOn),
    cancelledOn: choice?.cancelledOn ?? null,
    yearly: toDecimal(yearlyMinor(plan), currency),
    prices: plan.prices.map((price) => ({ since: price.day, amount: toDecimal(price.minor, currency) })),
  };
}

/** Bills, and those that were cancelled or are none, included. By the day that they are next due. */
export async function listSubscriptions(userId: string): Promise<Subscription[]> {
  return (await loadRecurring(userId, dayIn((await getUser(userId)).timeZone))).map(toView);
}

export async function addSubscription(
  userId: string,
  { merchant, amount, cadence, nextDate, ...said }: NewSubscription,
) {
  const currency = said.currency ?? (await getUser(userId)).currency;
  if ((await db().subscriptionChoice.count({ where: { userId } })) >= MOST_CHOICES)
    throw new AppError("too_large", `Up to ${MOST_CHOICES} subscriptions can be added or marked.`);
  const plan = {
    merchant,
    merchantId: merchantFromName(merchant).key,
    amountMinor: toMinor(amount, currency),
    currency,
    cadence,
  };
  const added = await db().subscriptionChoice.create({
    data: { userId, ...plan, chargedOn: toDbDate(nextDate) },
    select: { id: true },
  });
  await refreshAlerts(userId);
  return added;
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
  const said = {
    isNotOne: changes.status === "not_one",
    cancelledOn: changes.status === "cancelled" ? toDbDate(changes.cancelledOn ?? today) : null,
  };
  const isEmpty = choice?.chargedOn ? said.isNotOne : changes.status === "current";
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
