import { groupBy, sumOf } from "@/lib/base/collections";
import { addDays, daysBetween, formatDay } from "@/lib/base/dates";
import { formatMoney, roughDollars } from "@/lib/base/money";
import type { Category } from "@/lib/catalog/categories";
import { merchantFromName, sellsManyKinds } from "@/lib/catalog/merchants";
import type { Payment } from "@/lib/features/memories";
import type { Finding } from "../finding";
import { type Order, REACH, type Records } from "../records";
import { chargeLine, draft, isCovered, orderName } from "./wording";

const CLOSE_DAYS = 2;
/** The same sum again within this many days is a habit. */
const HABIT_DAYS = 10;
/** In rough dollars: with one receipt for the two, and with none. */
const LEAST_DOUBLE = { withReceipt: 5, alone: 50 };
const OFTEN_REPEATED: Category[] = ["transport", "coffee", "cash", "gambling", "fees"];
/** Where a tip, a minibar or the scales add to a bill. */
const ADDED_TO: Category[] = ["dining", "coffee", "alcohol", "beauty", "transport", "travel", "groceries"];
/** Sales tax is an estimate until an order ships. */
const LEAST_EXCESS = { share: 0.03, dollars: 2 };
/** How long a shop is given to refund a cancelled order by itself. */
const CANCELLATION_DAYS = 10;

const DISPUTE = "Ask the shop to refund it. If it will not, your card's issuer can dispute the charge.";

function postedCharges({ payments, pendingIds, today }: Records): Payment[] {
  const since = addDays(today, -REACH.dispute);
  return payments.filter(
    ({ id, minor, transactionId, day }) => transactionId && minor > 0 && day >= since && !pendingIds.has(id),
  );
}

/** What has come back, or has been promised, for these charges. */
function refundedOf(charges: Payment[], { payments, owed }: Records): number {
  const isOwn = (id: string | null) => charges.some((charge) => charge.id === id);
  return (
    -sumOf(
      payments
        .filter(({ refundOfId, basis }) => isOwn(refundOfId) && basis !== "repayment")
        .map(({ minor }) => minor),
    ) +
    sumOf(
      owed.filter(({ originalId, isOverdue }) => isOverdue && isOwn(originalId)).map(({ minor }) => minor),
    )
  );
}

/** Equal charges, oldest first, in groups that are close together. */
function occasionsOf(equal: Payment[]): Payment[][] {
  const occasions: Payment[][] = [];
  for (const charge of equal) {
    const last = occasions.at(-1)?.at(-1);
    if (last && daysBetween(last.day, charge.day) <= CLOSE_DAYS) occasions.at(-1)?.push(charge);
    else occasions.push([charge]);
  }
  return occasions;
}

function isInnocent(occasion: Payment[], others: Payment[][], first: Payment): boolean {
  const receipts = occasion.filter(({ purchaseId }) => purchaseId);
  const isJourney =
    merchantFromName(first.merchant).brand?.lead.endsWith(" with") && first.category === "travel";
  if (
    receipts.length > 1 ||
    occasion.length > 3 ||
    isJourney ||
    first.isToPerson ||
    OFTEN_REPEATED.includes(first.category)
  )
    return true;
  // One order in two parcels or instalments, or two orders that a marketplace's own references tell apart.
  if (occasion.some(({ basis }) => ["shipment", "instalment", "bundle"].includes(basis))) return true;
  if (
    receipts.length === 0 &&
    sellsManyKinds(first.merchant) &&
    new Set(occasion.map(({ descriptor }) => descriptor)).size > 1
  )
    return true;
  const isHabit = others.some(
    (other) =>
      other.length > 1 || other.some(({ day }) => Math.abs(daysBetween(day, first.day)) <= HABIT_DAYS),
  );
  return (
    isHabit ||
    (roughDollars(first) ?? 0) < (receipts.length > 0 ? LEAST_DOUBLE.withReceipt : LEAST_DOUBLE.alone)
  );
}

function doubleCharges(charges: Payment[], records: Records): Finding[] {
  const alike = groupBy(charges, ({ merchantId, accountId, minor, currency }) =>
    [merchantId, accountId, minor, currency].join(),
  );
  return [...alike.values()].map(occasionsOf).flatMap((occasions) =>
    occasions.flatMap((occasion): Finding[] => {
      const [first, second] = occasion;
      if (
        !first ||
        !second ||
        isInnocent(
          occasion,
          occasions.filter((other) => other !== occasion),
          first,
        )
      )
        return [];
      const minor = first.minor * (occasion.length - 1) - refundedOf(occasion, records);
      if (minor <= 0) return [];
      const order = records.orders.get(occasion.find(({ purchaseId }) => purchaseId)?.purchaseId ?? null);
      const [times, price] = [occasion.length > 2 ? "three times" : "twice", formatMoney(first)];
      const days = [...new Set(occasion.map(({ day }) => formatDay(day)))].join(" and ");
      const spare = occasion.findLast(({ purchaseId }) => !purchaseId) ?? second;
      const stake = { minor, currency: first.currency };
      return [
        {
          key: `double:${first.id}`,
          kind: "double_charge",
          text: `${first.merchant} charged ${price} ${times}.`,
          evidence: [
            ...occasion.map((charge) => chargeLine(charge, records)),
            ...(order ? [`There is one receipt, for ${orderName(order)}.`] : []),
          ],
          nextStep: `If you bought it once: ${DISPUTE.replace("Ask", "ask")}`,
          stake,
          dueDate: addDays(second.day, REACH.dispute),
          memoryIds: [spare.id, ...occasion.filter((charge) => charge !== spare).map(({ id }) => id)],
          purchaseId: order?.id,
          message: draft(order, "Charged twice", [
            `My card was charged ${price} ${times}, on ${days}, for one purchase.`,
            `Please refund ${formatMoney(stake)}.`,
          ]),
        },
      ];
    }),
  );
}

function wrongCharge(order: Order, charges: Payment[], records: Records): Finding | [] {
  const last = charges.at(-1);
  if (!last || order.minor === null || charges.some(({ currency }) => currency !== order.currency)) return [];
  const isCancelled = order.status === "cancelled";
  const charged = sumOf(charges.map(({ minor }) => minor));
  const stake = {
    minor: charged - (isCancelled ? 0 : order.minor) - refundedOf(charges, records),
    currency: order.currency,
  };
  const isBeyond =
    stake.minor > order.minor * LEAST_EXCESS.share && (roughDollars(stake) ?? 0) >= LEAST_EXCESS.dollars;
  const isDue = isCancelled
    ? isCovered(records, last.accountId, last.day, addDays(last.day, CANCELLATION_DAYS))
    : !ADDED_TO.includes(last.category) &&
      !charges.some(({ basis }) => ["tip", "stay", "bundle", "instalment"].includes(basis));
  if (!isBeyond || !isDue) return [];
  const [paid, due, excess] = [charged, order.minor, stake.minor].map((minor) =>
    formatMoney({ minor, currency: order.currency }),
  );
  const fact = isCancelled
    ? `${orderName(order)} was cancelled`
    : `the receipt for ${orderName(order)} says ${due}`;
  return {
    key: `${isCancelled ? "cancelled" : "more"}:${order.id}`,
    kind: isCancelled ? "charged_after_cancelling" : "overcharge",
    text: isCancelled
      ? `${order.merchant} charged ${excess} for a cancelled order.`
      : `${order.merchant} charged ${excess} more than its receipt.`,
    evidence: [...charges.map((charge) => chargeLine(charge, records)), `But ${fact}.`],
    nextStep: DISPUTE,
    stake,
    dueDate: addDays(last.day, REACH.dispute),
    memoryIds: charges.map(({ id }) => id),
    purchaseId: order.id,
    message: draft(order, "A wrong charge", [
      `My card was charged ${paid} on ${formatDay(last.day)}, but ${fact}.`,
      `Please refund ${excess}.`,
    ]),
  };
}

export function chargeAlerts(records: Records): Finding[] {
  const charges = postedCharges(records);
  const wrong = [...groupBy(charges, ({ purchaseId }) => records.orders.get(purchaseId))].flatMap(
    ([order, own]) => (order ? wrongCharge(order, own, records) : []),
  );
  return [...doubleCharges(charges, records), ...wrong];
}
