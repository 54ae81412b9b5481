import { addDays, daysBetween, formatDay } from "@/lib/base/dates";
import { formatMoney, moneyOf } from "@/lib/base/money";
import { merchantFromName } from "@/lib/catalog/merchants";
import type { Finding } from "../finding";
import { REACH, type Records } from "../records";
import { isCurrent, type Recurring } from "../subscriptions/assemble";
import { isSameMerchant, lastDayToCharge, statedPlans } from "../subscriptions/cancellations";
import { draft } from "./wording";

/** How many days ahead each is raised. A mail that only reminds has chosen its own time. */
const NOTICE_DAYS = { trial: 14, renewal: 30, receipt: 14, ended: 0 };
const RISE_IS_NEWS_DAYS = 60;
/** A trial's last day and its first charge are this close, and mails name either. */
const SAME_CHARGE_DAYS = 2;
const SUBSCRIPTIONS_PAGE = "/spending/subscriptions";

type Coming = Finding & { noticeDays: number };

/** Every trial and renewal for which a mail gives the date and a price, and that nothing has called off since. */
export function comingCharges({ terms, recurring, today }: Records): Coming[] {
  const stated = statedPlans(terms);
  const found = stated.flatMap(
    ({ kind, merchant, chargedOn, price, cadence, sentOn, documentId }, index): Coming | [] => {
      if (!chargedOn || !price || chargedOn < today) return [];
      // Each month's receipt names the next, and so does each month's reminder. That is no news.
      if (
        kind !== "trial" &&
        (cadence === "month" ||
          cadence === "week" ||
          (kind === "receipt" && daysBetween(sentOn, chargedOn) < 60))
      )
        return [];
      const isSamePlan = (other: (typeof stated)[number]) =>
        other.kind === kind && other.price?.amount === price.amount;
      const isCalledOff =
        stated
          .slice(index + 1)
          .some(
            (later) =>
              (later.kind === "ended" || (kind === "trial" && isSamePlan(later))) &&
              isSameMerchant(later.merchant, merchant),
          ) ||
        recurring.some(
          (plan) =>
            plan.choice?.cancelledOn &&
            plan.choice.cancelledOn >= sentOn &&
            isSameMerchant(plan.merchant, merchant),
        );
      if (isCalledOff) return [];
      // The first mail's day stays in the key, so that an answer outlives a reminder.
      const first = stated.find(
        (other) =>
          isSamePlan(other) &&
          other.chargedOn &&
          Math.abs(daysBetween(other.chargedOn, chargedOn)) <= SAME_CHARGE_DAYS &&
          isSameMerchant(other.merchant, merchant),
      );
      const stake = moneyOf(price);
      const [day, sum] = [formatDay(chargedOn), formatMoney(stake)];
      return {
        key: `plan:${merchantFromName(merchant).key}:${first?.chargedOn ?? chargedOn}`,
        kind: kind === "trial" ? "trial_ending" : "renewal_coming",
        text:
          kind === "trial"
            ? `Your ${merchant} trial ends on ${day}, and then costs ${sum}${cadence ? ` a ${cadence}` : ""}.`
            : `${merchant} renews on ${day} for ${sum}.`,
        evidence: [`Its mail of ${formatDay(sentOn)} says so.`],
        nextStep: "If you do not want it, cancel at least a day before.",
        stake,
        dueDate: chargedOn,
        memoryIds: [],
        documentId,
        onSettled: {
          cancel: { ...stake, merchant, cadence: cadence ?? (kind === "trial" ? "month" : "year") },
        },
        noticeDays: NOTICE_DAYS[kind],
      };
    },
  );
  // A reminder repeats the welcome, and the later mail knows better.
  return [...new Map(found.map((finding) => [finding.key, finding])).values()];
}

function priceRise(plan: Recurring, { today }: Records): Finding | [] {
  const { merchant, currency, cadence } = plan;
  const [before, after] = plan.prices.slice(-2);
  if (
    !isCurrent(plan) ||
    !before ||
    !after ||
    after.minor <= before.minor ||
    daysBetween(after.day, today) > RISE_IS_NEWS_DAYS
  )
    return [];
  const [was, is] = [before, after].map(({ minor }) => formatMoney({ minor, currency }));
  return {
    key: `rise:${after.id}`,
    kind: "price_rose",
    text: `${merchant} rose from ${was} to ${is} a ${cadence}.`,
    evidence: [`It has charged ${is} since ${formatDay(after.day)}.`],
    nextStep: "Keep it, ask for the old price, or cancel it.",
    stake: { minor: after.minor - before.minor, currency },
    dueDate: plan.next,
    memoryIds: [after.id],
    purchaseId: after.purchaseId,
    link: SUBSCRIPTIONS_PAGE,
  };
}

function chargesAfterCancelling(plan: Recurring, records: Records): Finding[] {
  const { cancelledOn, payments, merchant, currency } = plan;
  if (!cancelledOn) return [];
  // What is metered is billed afterwards, so one more bill is due.
  return payments
    .filter(({ day }) => day > lastDayToCharge(plan, cancelledOn))
    .slice(plan.varies ? 1 : 0)
    .filter(
      ({ id, day }) =>
        addDays(day, REACH.dispute) >= records.today &&
        !records.payments.some(({ refundOfId }) => refundOfId === id),
    )
    .map(({ id, day, minor, purchaseId }) => {
      const sum = formatMoney({ minor, currency });
      return {
        key: `after:${id}`,
        kind: "charged_after_cancelling",
        text: `${merchant} charged ${sum} after you cancelled.`,
        evidence: [`You cancelled on ${formatDay(cancelledOn)}, and it charged on ${formatDay(day)}.`],
        nextStep:
          "Ask for a refund and for the cancellation in writing. If you took it up again, list it again under Subscriptions.",
        stake: { minor, currency },
        dueDate: addDays(day, REACH.dispute),
        memoryIds: [id],
        purchaseId,
        message: draft(records.orders.get(purchaseId), "Charged after cancelling", [
          `I cancelled on ${formatDay(cancelledOn)}, but my card was charged ${sum} on ${formatDay(day)}.`,
          "Please refund it, and confirm that nothing more will be charged.",
        ]),
      };
    });
}

export function planAlerts(records: Records): Finding[] {
  return [
    ...comingCharges(records).flatMap(({ noticeDays, ...finding }) =>
      finding.dueDate && finding.dueDate <= addDays(records.today, noticeDays) ? finding : [],
    ),
    ...records.recurring.flatMap((plan) => priceRise(plan, records)),
    ...records.recurring.flatMap((plan) => chargesAfterCancelling(plan, records)),
  ];
}
